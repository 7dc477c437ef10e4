/*
 * Names as one word of a command. The sandbox chooses them, so none may act on a shell or a
 * terminal.
 */
#pragma once

#include "engine/acl/bytes.h"

/* For sh; a word with control codes or bytes that are not UTF-8 takes the $'…' form. */
void quote_for_shell(struct buffer *out, const char *text);

/* For PowerShell, with backslashes between the components. */
void quote_for_powershell(struct buffer *out, const char *path);
