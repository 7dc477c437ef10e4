/* The input is a cache. It is read as it is, and again with its checksum made right. */
#include "store/cache.h"
#include "tests/fuzz/input.h"

enum {
    SEALED_SIZE = 20, /* up to the end of the checksum */
};

static void check_name(const char *name)
{
    REQUIRE(*name && strlen(name) < NAME_MAX_SIZE && !strchr(name, '/'));
    REQUIRE(strcmp(name, ".") != 0 && strcmp(name, "..") != 0);
}

/* Checks all that restoring takes on trust, and writes the cache anew. */
static void rewrite(struct cache_reader reader, struct buffer *out)
{
    struct cached_directory directory;
    uint32_t number = 0;
    cache_begin(out, &reader.header);
    for (; cache_next(&reader, &directory); number++) {
        REQUIRE(number == 0 ? !*directory.name : directory.parent < number);
        if (number > 0)
            check_name(directory.name);
        cache_add_directory(out, &directory);
        for (const char *name = directory.findings; *name; name += strlen(name) + 1) {
            check_name(name);
            cache_add_finding(out, name);
        }
        cache_end_findings(out);
    }
    REQUIRE(number > 0 && number == reader.count && reader.rest.size == 0);
    cache_seal(out);
}

/* Only unknown flags may be lost, so that no byte is gained, and none is set. */
static void check_round_trip(struct span cache, struct cache_reader reader)
{
    struct buffer again = {0};
    rewrite(reader, &again);
    REQUIRE(again.size == cache.size);
    for (size_t i = SEALED_SIZE; i < cache.size; i++)
        REQUIRE(again.data[i] == cache.data[i] || again.data[i] == (cache.data[i] & 1) ||
                again.data[i] == 0);
    REQUIRE(!cache_open(buffer_span(&again), &reader));

    again.data[cache_checksum(cache) % again.size] ^= 1;
    REQUIRE(cache_open(buffer_span(&again), &reader));
    buffer_free(&again);
}

static void check_cache(struct span cache)
{
    struct cache_reader reader;
    if (!cache_open(cache, &reader))
        check_round_trip(cache, reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_cache(span_of(data, size));
    if (size < SEALED_SIZE)
        return 0;
    struct span sealed = copy_exactly(span_of(data, size));
    cache_seal(&(struct buffer){.data = (uint8_t *)sealed.data, .size = size});
    check_cache(sealed);
    free_copy(sealed);
    return 0;
}
