/*
 * Takes a root's grant off something that has left it, and off all beneath that, with the plans of
 * a revoke. The folder around it is opened as a volume, so the walk follows no link, crosses no
 * mount, and writes only what is still in its place. It leaves alone:
 *
 *   - the grant of a principal that can write that folder, and so may have put the object there;
 *   - what the root excludes, any root that the job spares, and any other workspace;
 *   - a file with a name that the walk has not met, which may be in the root.
 *
 * In a check it writes nothing.
 */
#pragma once

#include "engine/scan/pursuit.h"

/* What is kept from one object of a job to the next. */
struct taker;

/* NULL if memory ran out. */
struct taker *taker_new(struct scan_context *origin, struct pursuit *pursuit);
void taker_free(struct taker *taker); /* accepts NULL */

/* The record must have its location. */
enum pursuit_verdict take_back(struct taker *taker, const struct pursued *pursued);
