#include "store/streams.h"

#include <fcntl.h>

bool has_closed_standard_stream(void)
{
    return fcntl(0, F_GETFD) < 0 || fcntl(1, F_GETFD) < 0 || fcntl(2, F_GETFD) < 0;
}
