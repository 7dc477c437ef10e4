/* What an object on NTFS or ReFS is, by its attributes and its reparse tag (MS-FSCC 2.1.2, 2.6). */
#pragma once

#include "store/volume/volume.h"

/* `tag` counts only where the attributes say that there is one. */
enum object_kind nt_kind(uint32_t attributes, uint32_t tag);

/* The same for an entry of a listing, where one attribute has another meaning. */
enum object_kind nt_listed_kind(uint32_t attributes, uint32_t tag);
