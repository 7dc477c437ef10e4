/*
 * The first stage of pending work (engine/tree/pending.h): names that wait until they have gone
 * quiet, and are then queued. These are the calls that only pending.c makes.
 */
#pragma once

#include "engine/tree/pending.h"

/* Each does for a directory's debounces what the like call in pending.h does for all its work. */
bool debounces_hasten(struct pending *pending, struct directory *directory, const char *name,
                      uint64_t epoch);
void debounces_forget(struct pending *pending, struct directory *directory);
void debounces_follow_move(struct directory *directory);
bool debounces_go_beneath(const struct directory *directory);

/* Whether so many of the directory's names have changed that one listing stands for them. */
bool debounces_await_listing(const struct directory *directory);
