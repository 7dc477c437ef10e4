#include "store/registry/timestamp.h"

#include <stdio.h>
#include <time.h>

bool timestamp_now(char text[TIMESTAMP_SIZE])
{
    struct timespec now;
    struct tm utc;
    if (clock_gettime(CLOCK_REALTIME, &now) < 0 || !gmtime_r(&now.tv_sec, &utc))
        return false;
    size_t length = strftime(text, TIMESTAMP_SIZE, "%Y-%m-%dT%H:%M:%S", &utc);
    return snprintf(text + length, TIMESTAMP_SIZE - length, ".%03ldZ", now.tv_nsec / 1000000) > 0;
}
