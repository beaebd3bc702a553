#include "ai/terrain.h"

enum { ITEMS = 20, ABSENT = -1 };

static int64_t least_key(const int64_t *keys) {
    int64_t least = INT64_MAX;
    for (int item = 0; item < ITEMS; item++)
        least = keys[item] != ABSENT && keys[item] < least ? keys[item] : least;
    return least;
}

TEST(buckets_give_the_least_key_round_and_round_the_ring) {
    Arena arena = {0};
    Random random = random_seeded(8, 0);
    BucketQueue queue;
    bucket_queue_init(&queue, ITEMS, &arena);
    for (int trial = 0; trial < 100; trial++) {
        int64_t keys[ITEMS], floor = random_below(&random, INT32_MAX);
        for (int item = 0; item < ITEMS; item++)
            keys[item] = ABSENT;
        bucket_queue_clear(&queue, floor);
        for (int round = 0; round < 500; round++) {
            int item = random_below(&random, ITEMS);
            if (keys[item] != ABSENT)
                bucket_queue_remove(&queue, item);
            keys[item] = floor + random_below(&random, BUCKET_QUEUE_LEAP >> trial % 16);
            bucket_queue_push(&queue, keys[item], item);
            while (random_percent(&random, 40) && (item = bucket_queue_pop(&queue)) >= 0) {
                assert_int_equal(floor = keys[item], least_key(keys));
                keys[item] = ABSENT;
            }
        }
    }
    arena_free(&arena);
}

TEST(a_heap_keeps_each_least_key_however_often_it_is_lowered) {
    Arena arena = {0};
    Random random = random_seeded(9, 0);
    Heap heap;
    heap_init(&heap, ITEMS, &arena);
    for (int trial = 0; trial < 100; trial++) {
        int64_t keys[ITEMS];
        for (int round = 0; round < 10 * ITEMS; round++) {
            int item = round < ITEMS ? round : random_below(&random, ITEMS);
            keys[item] = round < ITEMS ? COST_LIMIT : keys[item] - random_below(&random, 50);
            heap_push(&heap, keys[item], item);
        }
        for (int item; (item = heap_pop(&heap)) >= 0; keys[item] = ABSENT)
            assert_true(keys[item] == ABSENT || keys[item] == least_key(keys));
        assert_int_equal(least_key(keys), INT64_MAX);
    }
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(buckets_give_the_least_key_round_and_round_the_ring),
        cmocka_unit_test(a_heap_keeps_each_least_key_however_often_it_is_lowered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
