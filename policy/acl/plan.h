/*
 * The question that the engine asks of every object: given what its parent passes down, what
 * should be written, what should be reported, and what does it pass down in turn?
 *
 * What a directory passes down is its *heritage*: bytes that only the ACL model understands. They
 * hold everything that comes from the root and the ancestors, so under one policy a plan depends on
 * nothing but the heritage and the object, and can be memoised.
 */
#pragma once

#include "dsh_reconcile.h"
#include "policy/acl/sid.h"

enum acl_model {
    MODEL_NT,
    MODEL_POSIX,
};

/* The account that will do the writing, as POSIX sees it. */
struct posix_caller {
    uint32_t uid;
    struct span groups; /* an array of uint32_t */
    bool may_edit_any;  /* CAP_FOWNER; on Windows, elevation */
    bool keeps_setgid;  /* CAP_FSETID */
};

/* What a revoke on NT must leave without any capability, if it is to succeed. */
enum revoke_goal {
    REVOKE_NAMED,      /* nothing: it takes the named SIDs, and tells of the others */
    REVOKE_ROOTS_OWN,  /* the root; it still takes only the named SIDs */
    REVOKE_EVERYTHING, /* the whole tree; it takes all but other workspaces' own */
};

/* What was asked for one root. */
struct policy {
    uint64_t serial; /* differs for any two policies of an engine */
    enum acl_model model;
    bool revoke;
    bool grant_private;
    struct span named; /* the principals: a SID list, or a list of POSIX entries */

    bool read_only;          /* NT: it passes down no allow of its own, and needs none */
    bool is_nested;          /* NT: in another root, whose allows it does pass down */
    bool restore_user;       /* NT */
    bool low_integrity;      /* NT: put dsh's companions on the root */
    enum revoke_goal goal;   /* NT */
    struct span misplaced;   /* NT: its workspaces' SIDs whose sets do not hold it */
    struct span as_user;     /* NT */
    struct span user_groups; /* NT: a SID list */

    struct span withdrawn;      /* POSIX: those to revoke while the others are granted */
    bool inherit;               /* POSIX */
    struct posix_caller caller; /* POSIX */
    bool (*is_member)(uint32_t uid, uint32_t gid); /* POSIX */
};

/* What a plan may depend on, apart from the ACL. No padding, so that it can be hashed. */
struct traits {
    uint32_t uid;
    uint32_t gid;
    uint32_t mode;
    bool is_directory;
    bool is_root;
    bool acl_only;      /* uid, gid and mode are unknown: a file was read by name, with no stat */
    bool with_defaults; /* the default ACL is read too */
    bool is_allowed;    /* it is to be granted though it is private or labelled */
    bool is_program;    /* NT: a program that nobody has asked us to label Low */
    bool is_denied;     /* a rule denies it, or a folder above */
    bool is_undenied;   /* its denies are to be taken off */
    bool is_shared;     /* NT: a file that is written although it has a name outside the root */
    bool unused[3];
};

struct object {
    struct traits traits;
    struct span access;   /* the NT descriptor, or the POSIX access ACL (empty if there is none) */
    struct span defaults; /* the POSIX default ACL */
    struct span place;    /* see nt_origin.h; empty unless a plan has asked for it */
};

/* What a report needs to know beyond a finding's reason, as bits. */
enum finding_flag {
    FINDING_ON_FOLDER = 1 << 0,
    FINDING_HAS_DENY = 1 << 1,   /* the object has a deny of its own, which a copy would lose */
    FINDING_REFUSED = 1 << 2,    /* the system does not permit this account the write */
    FINDING_FROM_ABOVE = 1 << 3, /* the root inherits the entry that causes it */
    FINDING_IS_NOTICE = 1 << 4,  /* it is told once, and counts neither as withheld nor as a gap */

    /* What dsh will make of a root. All but the first are also set where there is no finding. */
    ROOT_LACKS_LABEL = 1 << 5,       /* it has dsh's deny, but not the label that goes with it */
    ROOT_LACKS_WRITE_OWNER = 1 << 6, /* newer dsh has yet to label it, and may not */
    ROOT_NEEDS_ELEVATION = 1 << 7,   /* the user may not label it even with a loan */
    ROOT_IS_LOW = 1 << 8,            /* it passes down a Low label */
    ROOT_HAS_OTHER_SID = 1 << 9,     /* its grant is that of another path */
    ROOT_HAS_HIGHER_LABEL = 1 << 10, /* someone has labelled it above Low */

    FINDING_IS_UNREVOKED = 1 << 11,    /* a revoke or a deny has left it writable, which is a gap */
    FINDING_UNMAPPED = 1 << 12,        /* it has an id that this user namespace lacks */
    FINDING_IN_LOWER_LAYER = 1 << 13,  /* a write would part it from its other names */
    FINDING_IN_DENIED_PLACE = 1 << 14, /* it is denied, or lies beneath what is */
};

enum plan_part {
    PART_ACCESS = 1,   /* the DACL in `access`, or the POSIX access ACL */
    PART_LABEL = 2,    /* the label in `access` */
    PART_DEFAULTS = 4, /* the POSIX default ACL; empty `defaults` remove it */
};

struct plan {
    unsigned parts; /* what to write; 0 if nothing */
    struct buffer access;
    struct buffer defaults;
    enum dsh_reason need;    /* the finding while the write has not been made */
    enum dsh_reason refusal; /* the finding if the system does not permit it */
    enum dsh_reason finding; /* the finding once it is made, or if there is none to make */
    unsigned flags;          /* of that finding */

    struct buffer heritage; /* empty if nothing beneath is to be touched */

    bool undecided;           /* the ACL alone does not prove an `acl_only` file covered */
    bool no_principal;        /* the root grants nobody */
    bool removes_stale;       /* the write rests on what the ancestors lack */
    bool has_grant;           /* some principal has an entry already */
    bool only_withholds;      /* POSIX: the write ends a grant that the object's mode forbids */
    bool asks_for_place;      /* with the object's `place`, the plan may come out differently */
    bool shares_root_finding; /* it has no finding only because the root's says it all */
    char owner[SID_TEXT_SIZE];
    char detail[SID_TEXT_SIZE]; /* the principal concerned, or what is malformed */
};

/* False if memory ran out. `inherited` is empty for the root. Free the plan in either case. */
bool plan_object(const struct policy *policy, struct span inherited, const struct object *object,
                 struct plan *plan);

void plan_free(struct plan *plan);

/* Visits the principals of a heritage that a grant produced, as "S-1-…", "u:1000" or "g:50". */
void plan_visit_principals(enum acl_model model, struct span heritage,
                           void (*visit)(void *context, const char *principal), void *context);

/*
 * Whether a directory passes down what it has just lost, as in a revoke on NT. Its descriptor no
 * longer shows that after the write, so the ancestors are not to be read again.
 */
static inline bool plan_passes_losses(const struct policy *policy)
{
    return policy->model == MODEL_NT && policy->revoke;
}

/* Appends the plan's heritage. `former` is what the same directory passed down before, if any. */
void plan_append_heritage(const struct policy *policy, const struct plan *plan, struct span former,
                          struct buffer *out);

/* Whether the plan for a directory depends on its default ACL. */
bool plan_wants_defaults(const struct policy *policy, struct span inherited, bool is_denied);

/* Whether the heritage is that of a denied folder, or of one beneath it. */
bool plan_denies_beneath(const struct policy *policy, struct span heritage);

/* False for an empty one, and for one under which grants are only taken. */
bool plan_grants_beneath(const struct policy *policy, struct span heritage);

/* Whether people give the principals entries of their own. No common tool takes a capability. */
bool plan_may_be_granted_by_hand(const struct policy *policy);

/* Whether an object that has no ACL, such as a link, may be the sandbox's. On NT no owner tells. */
bool plan_sandbox_may_own(const struct policy *policy, struct span inherited,
                          const struct traits *traits);

/* The flags that hold if `reason` is reported, which may be another than the plan's own finding. */
unsigned plan_flags_for(const struct plan *plan, enum dsh_reason reason);

/* Makes `object` what it will be once these parts of a plan are written. It borrows the ACLs. */
void plan_apply(enum acl_model model, unsigned parts, struct span access, struct span defaults,
                struct object *object);

/* Turns the plan into a finding with nothing to write. */
void plan_withhold(struct plan *plan, enum dsh_reason finding);

void plan_set_detail(struct plan *plan, const char *detail);

static inline bool plan_is_clean(const struct plan *plan)
{
    return !plan->undecided && plan->parts == 0 && plan->finding == DSH_REASON_NONE;
}

static inline bool reason_is_gap(enum dsh_reason reason)
{
    return reason >= DSH_REASON_MISSING;
}

/*
 * Whether a write that leaves this finding may have given a principal an entry. On NT it adds the
 * allows even where a deny or a label then keeps the sandbox out.
 */
static inline bool write_may_grant(enum acl_model model, enum dsh_reason finding)
{
    return model == MODEL_NT || finding == DSH_REASON_NONE || reason_is_gap(finding);
}

/* A root that is withheld is a gap too, since it is the very place in which the agent works. */
static inline bool finding_is_gap(enum dsh_reason reason, unsigned flags, bool is_on_root)
{
    bool is_left_open = (flags & FINDING_IS_UNREVOKED) && reason != DSH_REASON_DENIED;
    return reason != DSH_REASON_NONE && !(flags & FINDING_IS_NOTICE) &&
           (is_on_root || reason_is_gap(reason) || is_left_open);
}
