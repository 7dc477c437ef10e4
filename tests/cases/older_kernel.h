/* Kernels before 6.13 have no getxattrat or setxattrat. */
#pragma once

/* A system-call filter takes them away from this program and its children, for good. */
void remove_newer_calls(void);
