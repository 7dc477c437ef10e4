#include "store/volume/nt_kind.h"

enum {
    IS_DIRECTORY = 0x10,
    HAS_TAG = 0x400,
    FETCHED_ON_OPEN = 0x40000,
    FETCHED_ON_READ = 0x400000,  /* to list a directory is to read it */
    NAME_SURROGATE = 0x20000000, /* in the tag of a link: it stands for another object */
};

/* App aliases, sockets, and WSL's FIFOs and devices. No real tag is 0. */
static const uint32_t SPECIAL_TAGS[] = {0,          0x8000001b, 0x80000023,
                                        0x80000024, 0x80000025, 0x80000026};

static bool is_passed_over(uint32_t tag)
{
    for (size_t i = 0; i < COUNT_OF(SPECIAL_TAGS); i++) {
        if (tag == SPECIAL_TAGS[i])
            return true;
    }
    return tag & NAME_SURROGATE;
}

enum object_kind nt_kind(uint32_t attributes, uint32_t tag)
{
    if ((attributes & HAS_TAG) && is_passed_over(tag))
        return KIND_OTHER;
    if (!(attributes & IS_DIRECTORY))
        return KIND_FILE;
    return attributes & FETCHED_ON_READ ? KIND_OFFLINE : KIND_DIRECTORY;
}

enum object_kind nt_listed_kind(uint32_t attributes, uint32_t tag)
{
    enum object_kind kind = nt_kind(attributes, tag);
    /* The bit also marks extended attributes, whose size a listing gives in place of a tag. */
    bool is_virtual = (attributes & FETCHED_ON_OPEN) && ((attributes & HAS_TAG) || tag == 0);
    return kind != KIND_OTHER && is_virtual ? KIND_VIRTUAL : kind;
}
