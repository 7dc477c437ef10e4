/*
 * A file system in memory, with its own clock and notifications. It serves the engine as a volume
 * and a watcher for the root "/ws", and lets a test act or fail at any call.
 */
#pragma once

#include "engine/scan/site.h"
#include "tests/testing.h"

enum {
    USER_ID = 61000,
    AGENT_ID = 61001,
};

enum call {
    CALL_OPEN,
    CALL_LIST,
    CALL_STAT,
    CALL_READ,
    CALL_PEEK,
    CALL_CONFIRM,
    CALL_WRITE,
    CALL_KINDS,
};

struct entry {
    struct entry *prev, *next;
    struct node *node;
    char name[32];
};

struct node {
    struct node *older; /* nodes are never freed before the world is */
    struct object_stat stat;
    struct buffer access;
    struct buffer defaults;
    struct entry *entries;
    int watch;
    unsigned writes; /* by the engine */
};

struct world {
    enum acl_model model;
    uint64_t now;
    struct node *top;
    struct node *newest;

    struct buffer changes;
    size_t change_limit;
    int watches_left;
    int last_watch;

    size_t calls[CALL_KINDS];
    size_t all_calls;
    size_t failing_call; /* by `all_calls`; 0 for none */
    int open_handles;

    /* Runs once, just before the engine makes this call on this node. */
    struct {
        enum call call;
        const struct node *node;
        void (*act)(void);
    } trap;
};

extern struct world world;
extern const struct backend WORLD_BACKEND;

/* Starts with the directories /ws and /outside. */
void world_create(enum acl_model model);
void world_destroy(void);

/* What programs do. Each stamps and notifies as Linux would. Paths are absolute. */
struct node *make_directory(const char *path);
struct node *make_file(const char *path);
void make_link(const char *existing, const char *path);
void move_to(const char *from, const char *to);
void remove_name(const char *path);
void change_mode(const char *path, uint32_t mode);
void change_acl(const char *path, struct span access);

/* NULL if there is none. */
struct node *node_at(const char *path);

/* For the volume. */
struct node *node_below(struct node *from, const char *path);
void store_acl(struct node *node, struct span access);
void notify_attributes(const struct node *node);

/* For the backend. */
int memory_volume_open(const char *root, struct volume **volume);
int memory_watcher_open(struct watcher **watcher);
void notify(const struct node *directory, enum change_kind kind, const char *name);
