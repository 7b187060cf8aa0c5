package kept

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"sakiyomi/ai/league"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/history/format"
	"sakiyomi/rules/words"
)

// League is the first line of a league's file, which is all that a list of them reads.
type League struct {
	Path    string    `json:"-"`
	Version int       `json:"version"`
	Began   time.Time `json:"began"`
	Game    string    `json:"game"`
	Players []string  `json:"players"`
	// GamesEach is what each pair was to play, and Played what all of them did.
	GamesEach int `json:"games_each"`
	Played    int `json:"played"`
	MoveMS    int `json:"move_ms"`
}

// A gameLine is each further line.
type gameLine struct {
	Number          int    `json:"number"`
	Players         [2]int `json:"players"`
	Forfeit         string `json:"forfeit,omitempty"`
	ForfeitJapanese string `json:"forfeit_ja,omitempty"`
	// Record is in the app's own format.
	Record json.RawMessage `json:"record"`
}

// A cause is that of a forfeit, in each language.
type cause struct{ english, japanese string }

func (c cause) Error() string { return c.english }

func (c cause) Message() words.Message {
	if tr.Current() == tr.Japanese {
		return words.Verbatim(cmp.Or(c.japanese, c.english))
	}
	return words.Verbatim(c.english)
}

const leagueExtension = ".jsonl"

func leagueFolder(home string) string { return filepath.Join(home, "leagues") }

// Leagues returns those that can be read, the latest first, and the reason if one cannot.
func Leagues(home string) ([]League, error) {
	leagues, err := readAll(leagueFolder(home), leagueExtension, func(path string) (League, error) {
		l := League{Path: path}
		err := readFile(path, l.decode)
		return l, err
	})
	slices.SortFunc(leagues, func(a, b League) int { return b.Began.Compare(a.Began) })
	return leagues, err
}

func (l *League) decode(d *json.Decoder) error { return cmp.Or(d.Decode(l), checkVersion(l.Version)) }

// Delete removes the league. Games of it that were opened stay in the library.
func (l League) Delete() error { return remove(l.Path) }

// Standings reads the league's games.
func (l League) Standings() (s league.Standings, err error) {
	err = readFile(l.Path, func(d *json.Decoder) (err error) {
		s, err = decodeStandings(d)
		return err
	})
	return s, err
}

func decodeStandings(d *json.Decoder) (league.Standings, error) {
	var l League
	if err := l.decode(d); err != nil {
		return league.Standings{}, err
	}
	var games []league.Game
	for d.More() {
		game, err := decodeGame(d)
		if err != nil {
			return league.Standings{}, err
		}
		games = append(games, game)
	}
	if len(games) != l.Played || l.GamesEach < 1 {
		return league.Standings{}, errDamaged
	}
	return league.Tally(l.Players, l.GamesEach, games)
}

func decodeGame(d *json.Decoder) (league.Game, error) {
	var line gameLine
	if err := d.Decode(&line); err != nil {
		return league.Game{}, err
	}
	record, err := format.Read(line.Record)
	if err != nil {
		return league.Game{}, err
	}
	game := league.Game{
		Number: line.Number, Players: line.Players, Forfeit: line.Forfeit,
		Record: record, Outcome: record.Outcome(), Plies: len(record.Position().Moves()),
	}
	if line.Forfeit != "" {
		game.Cause = cause{line.Forfeit, line.ForfeitJapanese}
	}
	return game, nil
}

// A Recorder writes a league down as it is played.
type Recorder struct {
	League
	games []gameLine
	err   error
}

// NewRecorder returns one that has no file until it saves.
func NewRecorder(home string, config league.Config) *Recorder {
	now := time.Now()
	name := now.Format("2006-01-02-150405-") + strings.ToLower(rand.Text()[:6]) + leagueExtension
	return &Recorder{League: League{
		Path: filepath.Join(leagueFolder(home), name), Version: version, Began: now, Game: config.Game.Name(),
		Players: config.Players, GamesEach: config.Games, MoveMS: int(config.Time.Milliseconds()),
	}}
}

// Add takes a copy of a game, whose record the user may then open and change.
func (r *Recorder) Add(game league.Game) {
	record, err := format.Write(game.Record, format.Native)
	if err != nil {
		r.err = err
		return
	}
	line := gameLine{Number: game.Number, Players: game.Players, Record: record}
	if game.Cause != nil {
		line.Forfeit, line.ForfeitJapanese = game.Cause.Error(), tr.Japanese.Text(words.Of(game.Cause))
	}
	r.games = append(r.games, line)
	r.Played = len(r.games)
}

// Save writes the games so far, if there are any.
func (r *Recorder) Save() error {
	if len(r.games) == 0 {
		return r.err
	}
	return errors.Join(r.err, writeFile(r.Path, func(w io.Writer) error {
		lines := json.NewEncoder(w)
		err := lines.Encode(r.League)
		for _, game := range r.games {
			err = cmp.Or(err, lines.Encode(game))
		}
		return err
	}))
}
