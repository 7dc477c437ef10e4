# What is installed only on Windows, and the zip. The static library is left out, since it is of no
# use without the very libraries that it was built against.

# From this, a host with another compiler makes its own import library.
install(FILES "${PROJECT_BINARY_DIR}/dsh_reconcile.def" TYPE LIB)

set(CPACK_GENERATOR ZIP)
set(CPACK_SYSTEM_NAME windows-x64)
