/* The window's cards as SVG, for the page. */
#pragma once

/* The contents of an <svg> in which "full-KH", "large-KH", "small-KH" and "back" are the IDs of the
 * faces, each around the origin and without its paper. The marks are in the thread's language. */
char *gin_card_sprite_write (void);
