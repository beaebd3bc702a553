#include "fuzz/fuzzer.h"

#include "core/text.h"

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer's own signature
int LLVMFuzzerInitialize(int *argc, char ***argv) {
    (void)argc;
    (void)argv;
    text_start();
    return 0;
}
