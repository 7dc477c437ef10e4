/*
 * Learns the ids of departed files from the inventory. inotify tells only the name that a file has
 * left, and by that alone it is lost once it is renamed or changed, and a namesake can pass for it.
 */
#pragma once

#include "engine/scan/pursuit.h"
#include "store/inventory.h"

/* Sets the id and the time of each record whose former name the inventory has. */
void learn_former_ids(const struct saved_inventory *saved, struct pursuit *pursuit);
