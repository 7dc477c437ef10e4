/* The cheapest parallel walk: one open for each directory, and no stat. */
#pragma once

struct visitor {
    void (*directory)(int directory, const char *path); /* before it is listed */
    void (*file)(int directory, const char *name);
};

/* Makes `root` the current directory. Returns the number of objects, the root and symlinks too. */
long walk(const char *root, int threads, struct visitor visitor);
