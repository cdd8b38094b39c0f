<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/play">
    <file>cards.js</file>
    <file>connection.js</file>
    <file>dom.js</file>
    <file>drag.js</file>
    <file>focus.js</file>
    <file>icon.svg</file>
    <file>index.html</file>
    <file>keys.js</file>
    <file>lists.js</file>
    <file>main.js</file>
    <file>screen.js</file>
    <file>style.css</file>
  </gresource>
</gresources>
