#include "ui/play/saving/saving.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "core/files.h"
#include "engine/record/backup.h"
#include "ui/play/saving/play_file.h"
#include "ui/play/saving/record_claim.h"

#define SAVE_TIME (2 * SECOND)         // the most play that a kill can lose
#define CHECK_TIME (100 * MILLISECOND) // between looks at a write that is under way

static bool is_unfinished(const Play *play) {
    if (play_is_run(play))
        return play->session.setup.run.phase != RUN_OVER;
    return play_game(play)->sandbox || !match_is_over(play_match(play));
}

bool saving_is_wanted(const Play *play) {
    const Session *session = &play->session;
    return play->app->terminal && !play_is_race(play) && !session->playback.is_on &&
           !session->setup.is_unscored && !play->saving.is_abandoned && play_has_begun(play) &&
           is_unfinished(play);
}

// A game that has yet to begin takes the place of no other.
static bool wants_recording(const Play *play) {
    const Session *session = &play->session;
    const Timeline *timeline = &session->contestants[0].timeline;
    const char *path = session->setup.record_path;
    return path && play->app->terminal &&
           (timeline->newest > timeline->preferences ||
            (!play->saving.has_recorded && access(path, F_OK) != 0));
}

static SaveStamp take_stamp(const Play *play) {
    const Run *run = &play->session.setup.run;
    const Round *round = &play->round;
    return (SaveStamp){play_match(play)->world.revision + 1,
                       {round->assisted, round->took_back, round->has_acted, round->ended_at != 0,
                        (int)run->phase, run->kit.purse}};
}

static bool has_same_standing(SaveStamp a, SaveStamp b) {
    return memcmp(a.standing, b.standing, sizeof a.standing) == 0;
}

static bool is_on_disk(const Play *play) {
    SaveStamp stamp = take_stamp(play);
    return stamp.revision == play->round.saved.revision &&
           has_same_standing(stamp, play->round.saved);
}

static void start_write(Play *play, BackgroundWrite *write, const char *path) {
    char origin[PATH_MAX];
    GameNotes notes = play_file_notes(play, origin);
    background_write_start(write, &play_contestant(play)->match, &notes, path);
}

static void clear_slot(Saving *saving) {
    background_write_finish(&saving->to_slot);
    saving->to_slot.error = 0;
    if (saving->slot.path[0])
        unlink(saving->slot.path);
    save_slot_release(&saving->slot);
}

static void write_slot(Play *play) {
    Saving *saving = &play->saving;
    int error = saving->slot.path[0] ? 0 : save_slot_claim_new(&saving->slot, play_game(play));
    if (error)
        saving->to_slot.error = error;
    else
        start_write(play, &saving->to_slot, saving->slot.path);
}

// Whatever was there before this screen opened is kept.
static void write_recording(Play *play) {
    Saving *saving = &play->saving;
    char *path = saving->record_path;
    if (!path[0])
        record_claim(play->session.setup.record_path, path);
    Backup backup = saving->has_recorded ? (Backup){0} : backup_make(path);
    if (backup.error) {
        saving->to_record.error = backup.error;
        return;
    }
    saving->backup = max_int(saving->backup, backup.number);
    saving->has_recorded = true;
    start_write(play, &saving->to_record, path);
}

static void write_all(Play *play) {
    Saving *saving = &play->saving;
    if (saving_is_wanted(play))
        write_slot(play);
    else
        clear_slot(saving);
    if (wants_recording(play))
        write_recording(play);
    play->round.saved = take_stamp(play);
    saving->next_write = clock_now() + SAVE_TIME;
}

void saving_catch_up(Play *play) {
    if (!is_on_disk(play))
        write_all(play);
}

static bool is_cut_short(const Play *play) {
    return !timeline_is_whole(&play->session.contestants[0].timeline);
}

static Text name_trouble(const Play *play) {
    const Saving *saving = &play->saving;
    if (saving->to_slot.error)
        return text_of("The game could not be saved: %s.", strerror(saving->to_slot.error));
    if (saving->to_record.error)
        return text_of("The game could not be recorded in %.200s: %s.", saving->record_path,
                       strerror(saving->to_record.error));
    if (saving->to_best.error)
        return text_of("The replay could not be kept: %s.", strerror(saving->to_best.error));
    if (is_cut_short(play) && (saving_is_wanted(play) || wants_recording(play)))
        return text_of("This game has outgrown a file, so its latest moves are not saved.");
    return (Text){""};
}

// Each kind of trouble is told once.
static void warn(Play *play) {
    Text trouble = name_trouble(play);
    if (!trouble.text[0] || strcmp(trouble.text, play->saving.warning.text) == 0 ||
        play_mode(play) == MODE_CONFIRM)
        return;
    play_notify(play, INK_RED, "%s", trouble.text);
    play->saving.warning = trouble;
}

// A mark is saved at once, so that killing the program does not wash it off.
Microseconds saving_run(Play *play) {
    Saving *saving = &play->saving;
    bool has_work = saving_is_wanted(play) || saving->slot.path[0] || wants_recording(play);
    bool is_busy = background_write_is_busy(&saving->to_slot);
    is_busy |= background_write_is_busy(&saving->to_record);
    is_busy |= background_write_is_busy(&saving->to_best);
    if (is_busy)
        return clock_now() + CHECK_TIME;
    warn(play);
    if (!has_work || is_on_disk(play))
        return NEVER;
    if (clock_now() < saving->next_write && has_same_standing(take_stamp(play), play->round.saved))
        return saving->next_write;
    write_all(play);
    return clock_now() + CHECK_TIME;
}

// The view is not worth a write of its own, but is worth this last one.
int saving_finish(Play *play) {
    write_all(play);
    background_write_finish(&play->saving.to_record);
    int error = background_write_finish(&play->saving.to_slot);
    return !error && saving_is_wanted(play) && is_cut_short(play) ? EFBIG : error;
}

void saving_abandon(Play *play) {
    play->saving.is_abandoned = true;
    clear_slot(&play->saving);
}

void saving_close(Play *play) {
    Saving *saving = &play->saving;
    App *app = play->app;
    if (!play->screen.closed || !is_on_disk(play)) // a key that leaves has seen to this
        write_all(play);
    background_write_finish(&saving->to_slot);
    background_write_finish(&saving->to_record);
    background_write_finish(&saving->to_best);
    Text word = name_trouble(play);
    if (!word.text[0] && saving->slot.path[0] && app->mode != APP_LAUNCHER)
        word = text_of("Your game is saved. Run gridwit to continue it.");
    if (saving->backup)
        text_append(word.text, sizeof word.text, "%sThe earlier recording is kept as %.100s.~%d~.",
                    word.text[0] ? " " : "", saving->record_path, saving->backup);
    if (saving->has_recorded && strcmp(saving->record_path, play->session.setup.record_path) != 0)
        text_append(word.text, sizeof word.text,
                    "%sAnother gridwit had the file, so this game is in %.100s.",
                    word.text[0] ? " " : "", saving->record_path);
    text_printable(app->farewell, sizeof app->farewell, word.text);
}

void saving_keep_best(Play *play, const Record *record) {
    char path[PATH_MAX];
    if (!saves_best_path(record, path))
        return;
    files_make_folders(path);
    start_write(play, &play->saving.to_best, path);
}

int saving_write_moment(Play *play, const char *path) {
    BackgroundWrite write = {0};
    char origin[PATH_MAX];
    GameNotes notes = play_file_notes(play, origin);
    const char *name = files_base_name(path), *dot = strrchr(name, '.');
    int length = (int)(dot ? (size_t)(dot - name) : strlen(name));
    text_printable(notes.name, sizeof notes.name, text_of("%.*s", length, name).text);
    background_write_start(&write, play_match(play), &notes, path);
    return background_write_finish(&write);
}
