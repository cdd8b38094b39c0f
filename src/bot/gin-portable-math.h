/* Functions whose last digit the C library lets differ between processors. These use only
 * arithmetic, so every computer plays the same game. */
#pragma once

float gin_exp (float x);

/* The chance that a standard normal variable is below @x. */
float gin_normal_below (float x);
