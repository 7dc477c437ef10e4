/* The bridge must be as strict as Windows, or the cases would pass a product that Windows fails. */
#include "tests/testing.h"
#include "tests/wine/bridge.h"
#include "tests/wine/parts.h"

#include <sddl.h>

#define AUDIT "(AU;SA;SD;;;WD)"
#define LOW "(ML;;NW;;;LW)"

static BYTE spare[2 * MAX_DESCRIPTOR];

static void *descriptor_from(const char *sddl)
{
    void *descriptor = NULL;
    assert_true(ConvertStringSecurityDescriptorToSecurityDescriptorA(sddl, SDDL_REVISION_1,
                                                                     &descriptor, NULL));
    return descriptor;
}

static struct parts parts_from(const char *sddl)
{
    struct parts parts;
    assert_true(parts_split(descriptor_from(sddl), &parts));
    return parts;
}

static void assert_part(const struct parts *parts, enum part part, const char *sddl)
{
    const ACL *expected = (const ACL *)parts_from(sddl).bytes[part];
    assert_non_null(parts->bytes[part]);
    assert_memory_equal(parts->bytes[part], expected, expected->AclSize);
}

static struct parts after_writing(const char *stored, SECURITY_INFORMATION classes,
                                  const char *given)
{
    struct parts parts = parts_from(stored);
    struct parts written = parts_from(given);
    parts_replace(&parts, classes, &written, (ACL *)spare);
    return parts;
}

static void a_label_read_shows_no_audit_entry(void **state)
{
    (void)state;
    struct parts parts = parts_from("O:SYD:(A;;FA;;;SY)S:" AUDIT LOW);
    parts_select(&parts, LABEL_SECURITY_INFORMATION, (ACL *)spare);
    assert_part(&parts, SACL, "S:" LOW);
    assert_null(parts.bytes[DACL]);
    assert_null(parts.bytes[OWNER]);
}

static void a_write_changes_only_its_own_class(void **state)
{
    (void)state;
    const char *stored = "D:(A;;FA;;;SY)S:" AUDIT "(ML;;NW;;;ME)";
    struct parts parts = after_writing(stored, LABEL_SECURITY_INFORMATION, "D:S:" LOW);
    assert_part(&parts, SACL, "S:" AUDIT LOW);
    assert_part(&parts, DACL, stored);
    parts = after_writing(stored, LABEL_SECURITY_INFORMATION, "D:");
    assert_part(&parts, SACL, "S:" AUDIT);
    parts = after_writing(stored, DACL_SECURITY_INFORMATION, "D:(A;;FA;;;BA)S:" LOW);
    assert_part(&parts, SACL, stored);
    assert_part(&parts, DACL, "D:(A;;FA;;;BA)");
}

static void auto_inherited_is_stored_only_on_request(void **state)
{
    (void)state;
    const int bits = SE_DACL_AUTO_INHERITED | SE_DACL_AUTO_INHERIT_REQ;
    assert_int_equal(after_writing("D:AI", DACL_SECURITY_INFORMATION, "D:AI").control & bits, 0);
    assert_int_equal(after_writing("D:", DACL_SECURITY_INFORMATION, "D:ARAI").control & bits,
                     SE_DACL_AUTO_INHERITED);
}

static void a_handle_needs_the_right_for_each_call(void **state)
{
    (void)state;
    void *descriptor = descriptor_from("D:(A;;FA;;;WD)S:" LOW);
    ULONG size = 0;
    HANDLE file = CreateFileW(L"bridge_test.tmp", WRITE_DAC, 0, NULL, CREATE_ALWAYS,
                              FILE_FLAG_DELETE_ON_CLOSE, NULL);
    assert_true(file != INVALID_HANDLE_VALUE);
    assert_true(NtQuerySecurityObject(file, DACL_SECURITY_INFORMATION, spare, sizeof spare,
                                      &size) == ACCESS_DENIED);
    assert_true(NtSetSecurityObject(file, LABEL_SECURITY_INFORMATION, descriptor) == ACCESS_DENIED);
    assert_true(NT_SUCCESS(NtSetSecurityObject(file, DACL_SECURITY_INFORMATION, descriptor)));
    CloseHandle(file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_label_read_shows_no_audit_entry),
        cmocka_unit_test(a_write_changes_only_its_own_class),
        cmocka_unit_test(auto_inherited_is_stored_only_on_request),
        cmocka_unit_test(a_handle_needs_the_right_for_each_call),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
