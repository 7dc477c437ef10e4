/* The shell that this system's remedies are pasted into: bash, or PowerShell. */
#pragma once

#include "base/language.h"
#include "base/quote.h"

/* Any of these may be empty. */
struct shell_wording {
    struct phrase where_windows_is; /* these two are sentences that follow advice */
    struct phrase how_to_elevate;
    const char *elevating_prefix; /* starts a command */
    const char *another_copy;     /* stands for a program, and makes the user say which */

    /* Around the quoted name of something that has been moved, these ask the user for its path. */
    const char *before_asked_name;
    const char *after_asked_name;

    /* Joins a dismissal to the revoke of a file. Windows needs none: the next run finds it by id.
     */
    const char *before_dismissal;
};

extern const struct shell_wording SHELL;

/* Joins two paths that have '/', and quotes the result as the system spells it. */
void quote_path(struct buffer *out, const char *directory, struct span path);

/* Names an object for icacls and its like, in PowerShell. `root` is canonical. */
void quote_for_windows_tool(struct buffer *out, const char *root, const char *path);

/* The same for the root or a folder above it, whose path is canonical too. */
void quote_ancestor_for_windows_tool(struct buffer *out, const char *root, const char *ancestor);

/* Makes a line of quoted words into a command. It may be one already. */
void shell_finish_command(struct buffer *line);
