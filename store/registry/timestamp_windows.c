#include "store/registry/timestamp.h"

#include <stdio.h>
#include <windows.h>

bool timestamp_now(char text[TIMESTAMP_SIZE])
{
    SYSTEMTIME utc;
    GetSystemTime(&utc);
    return snprintf(text, TIMESTAMP_SIZE, "%04d-%02d-%02dT%02d:%02d:%02d.%03dZ", utc.wYear,
                    utc.wMonth, utc.wDay, utc.wHour, utc.wMinute, utc.wSecond,
                    utc.wMilliseconds) > 0;
}
