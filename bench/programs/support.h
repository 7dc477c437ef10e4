/* What the benchmarks' programs share. Any failure ends the program. */
#pragma once

/* Returns the result of a system call, unless it failed. */
long must(long result, const char *what);

void *must_have(void *memory);

/* A positive number from the command line. */
int count_from(const char *text);

double now_ms(void);
void rest_ms(int milliseconds);
