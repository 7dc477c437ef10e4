/* What ReadDirectoryChangesW delivers (MS-FSCC 2.7.1), as changes. Pure, so it runs anywhere. */
#pragma once

#include "watchers/watcher.h"

/*
 * Visits a change of the WHOLE_TREE for each record. No records at all mean an overflow, and so
 * does one that makes no sense. `records` must be aligned for 16-bit units.
 */
void notify_records_visit(struct span records, change_visitor *visit, void *context);
