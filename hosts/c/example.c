/* Keeps ROOT writable for ACCOUNT. Each line of input stands for a command that is about to run. */
#include <dsh_reconcile.h>

#include <stdio.h>

int main(int argc, char **argv)
{
    if (argc != 3) {
        (void)fputs("Usage: example ROOT ACCOUNT\n", stderr);
        return 2;
    }
    struct dsh_options options = {
        .size = sizeof options,
        .mode = DSH_WATCH,
        .roots = (const char *const[]){argv[1], NULL},
        .users = (const char *const[]){argv[2], NULL},
    };
    struct dsh_error error;
    dsh_engine *engine = NULL;
    if (dsh_start(&options, &engine, &error) != DSH_OK) {
        (void)fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    for (char line[256]; fgets(line, sizeof line, stdin); (void)fflush(stdout))
        puts(dsh_sync(engine, NULL, 30000, &error) == DSH_OK ? "reconciled" : error.message);
    dsh_free(engine);
    return 0;
}
