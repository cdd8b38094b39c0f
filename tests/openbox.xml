<?xml version="1.0" encoding="UTF-8"?>
<!-- With nothing bound, the window manager grabs no key or button, so none reaches the app late. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard/>
  <mouse/>
  <theme>
    <animateIconify>no</animateIconify>
  </theme>
</openbox_config>
