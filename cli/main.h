#pragma once

/* The command, once each system's entry point has made its arguments UTF-8. */
int command_main(int argc, char **argv);
