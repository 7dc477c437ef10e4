#include "store/streams.h"

/* Handles share no numbers with the standard streams. */
bool has_closed_standard_stream(void)
{
    return false;
}
