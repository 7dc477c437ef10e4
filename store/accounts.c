#include "store/accounts.h"

#include <stdlib.h>

bool account_parse_id(const char *text, uint32_t *id)
{
    char *end = NULL;
    unsigned long long value = strtoull(text, &end, 10);
    *id = (uint32_t)value;
    return *text >= '0' && *text <= '9' && *end == '\0' && value < UINT32_MAX;
}
