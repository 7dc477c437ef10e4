/* Paths, and the SIDs that dsh derives from them. */
#pragma once

#include "dsh_reconcile.h"

static const struct sid_vector {
    enum dsh_sid_kind kind;
    const char *paths[4];
    const char *sid;
} SID_VECTORS[] = {
    /* Source of those that follow: published package
       @deepseek-ai/dsh-sandbox-windows-acl@0.1.0-rc.8. */

    /* basic */
    {DSH_SID_WORKSPACE, {"D:\\ws"}, "S-1-4-381227686-117642168"},
    /* case matters */
    {DSH_SID_WORKSPACE, {"d:\\ws"}, "S-1-4-909107333-983326342"},
    /* drive root keeps its backslash */
    {DSH_SID_WORKSPACE, {"C:\\"}, "S-1-4-386529068-235221146"},
    /* spaces */
    {DSH_SID_WORKSPACE, {"C:\\Users\\Ann Lee\\My Project"}, "S-1-4-429407600-349162743"},
    /* Chinese */
    {DSH_SID_WORKSPACE, {"D:\\工作区\\项目"}, "S-1-4-515585606-1011090545"},
    /* Turkish, not folded */
    {DSH_SID_WORKSPACE, {"D:\\İstanbul"}, "S-1-4-333828139-551017310"},
    /* NFC */
    {DSH_SID_WORKSPACE, {"D:\\café"}, "S-1-4-203458456-48322844"},
    /* lone surrogate hashes as U+FFFD */
    {DSH_SID_WORKSPACE, {"D:\\a\355\240\200"}, "S-1-4-992036160-436504596"},
    /* equals the previous vector */
    {DSH_SID_WORKSPACE, {"D:\\a\357\277\275"}, "S-1-4-992036160-436504596"},
    /* typical */
    {DSH_SID_TEMP,
     {"C:\\Users\\ann\\AppData\\Local\\Temp\\dsh-Ab12Cd"},
     "S-1-4-355967665-217863960-1"},
    /* Chinese, space */
    {DSH_SID_TEMP, {"C:\\Users\\张 三\\Temp\\dsh-x9Y8z7"}, "S-1-4-949344334-103131965-1"},
    /* differs from the workspace SID */
    {DSH_SID_TEMP, {"D:\\ws"}, "S-1-4-178384694-822031089-1"},

    /* Source of those that follow: Node 24.16.0 (Unicode 17.0) following the multi-root plugin's
       source. */

    /* one root */
    {DSH_SID_SCOPE, {"D:\\ws"}, "S-1-4-785902568-188068356-321239202-773560392-2"},
    /* basic */
    {DSH_SID_SCOPE,
     {"C:\\primary", "D:\\extra"},
     "S-1-4-527215896-802388435-462687539-362926416-2"},
    /* order and case duplicates; equals the previous vector */
    {DSH_SID_SCOPE,
     {"d:\\EXTRA", "c:\\PRIMARY", "C:\\primary"},
     "S-1-4-527215896-802388435-462687539-362926416-2"},
    /* drive roots */
    {DSH_SID_SCOPE, {"D:\\", "C:\\"}, "S-1-4-886379078-318593994-883523766-728638441-2"},
    /* Chinese */
    {DSH_SID_SCOPE, {"D:\\项目", "D:\\工作区"}, "S-1-4-311035512-132253253-901778726-39072598-2"},
    /* UTF-16 order puts the emoji before U+FF5E */
    {DSH_SID_SCOPE, {"D:\\～", "D:\\😀"}, "S-1-4-120131406-221330581-491364818-336121890-2"},
    /* U+0130 becomes i + U+0307; three members */
    {DSH_SID_SCOPE,
     {"D:\\İstanbul", "D:\\Istanbul", "D:\\ıstanbul"},
     "S-1-4-115699209-117062517-586879570-977250216-2"},
    /* final sigma at end and before a backslash; lone sigma is not final */
    {DSH_SID_SCOPE,
     {"D:\\ΟΔΟΣ", "D:\\ΟΔΟΣ\\x", "D:\\Σ"},
     "S-1-4-922687628-39909862-514872428-466760435-2"},
    /* sharp s stays, U+1E9E lowers to it; two members */
    {DSH_SID_SCOPE,
     {"D:\\Straße", "D:\\STRASSE", "D:\\STRAẞE"},
     "S-1-4-558830346-637060910-416144017-932334598-2"},
    /* quotes; slash not escaped (double quote is illegal on Win32) */
    {DSH_SID_SCOPE, {"D:\\it's \"q\"", "D:/fwd"}, "S-1-4-1044797483-607997004-211773208-4284685-2"},
    /* control escapes; DEL and U+2028 raw (synthetic) */
    {DSH_SID_SCOPE,
     {"D:\\t\011n\012\001\037\177\342\200\250"},
     "S-1-4-328191456-665826745-48436154-852546115-2"},
    /* lone surrogate becomes a lowercase JSON escape */
    {DSH_SID_SCOPE, {"D:\\a\355\240\200"}, "S-1-4-558756993-809714490-709817864-132089182-2"},
};
