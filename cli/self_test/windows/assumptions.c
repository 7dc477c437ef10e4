#include "cli/self_test/windows/assumptions.h"

const struct check ASSUMPTIONS[] = {
    {"a write keeps order, flags and control bits, and does not spread", a_write_is_kept_as_given},
    {"a repaired object has the DACL of one made in place", a_repair_gives_the_inherited_dacl},
    {"a repaired object has the label of one made in place", a_repair_gives_the_inherited_label},
    {"a protected DACL does not block the label", protection_lets_the_label_in},

    {"an owner with only Modify cannot open for WRITE_OWNER", modify_lacks_write_owner},
    {"such a file is labelled, and no loan is left", the_loan_is_repaid},
    {"a file that grants its owner nothing is repaired", an_owner_gets_in},
    {"elevated, a file that shuts administrators out is repaired", an_administrator_gets_in},
    {"a file that is open exclusively is repaired", an_exclusive_open_is_no_obstacle},

    {"a junction is passed over", a_junction_is_passed_over},
    {"a hard link to outside is left, and one within is repaired", a_shared_link_is_left},
    {"FindFirstFileNameW gives names from the volume's root", link_names_start_at_the_volume},
    {"a name with an unpaired surrogate is repaired", an_unpaired_surrogate_is_repaired},
    {"a path longer than MAX_PATH is repaired", a_long_path_is_repaired},

    {"a changed descriptor deep in the tree is noticed", a_deep_change_is_reported},
    {"a rename over an existing name is noticed", a_replacement_is_noticed},
    {"an excluded folder stays excluded under its 8.3 alias", an_alias_stays_excluded},
    {"a handle below a folder blocks its rename", a_handle_blocks_a_rename},
    {"an idle watch does not", a_watch_blocks_no_rename},
    {0},
};
