# Sets `exports` to the functions that the public header declares, which are all that a host sees.
set(header "${PROJECT_SOURCE_DIR}/engine/include/dsh_reconcile.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
file(READ "${header}" text)
string(REGEX MATCHALL "\n[a-z][a-z0-9_ *]*[ *]dsh_[a-z0-9_]+\\(" exports "${text}")
list(TRANSFORM exports REPLACE ".*[ *](dsh_[a-z0-9_]+)\\($" "\\1")
