package exact

import (
	"compress/gzip"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"sakiyomi/rules"
)

// fileVersion changes with the layout of the file, and with the keys of any game. docs/solving.md describes both.
const fileVersion = 1

// maxEntries is more than fit in the memory of a solve. A file that claims more is damaged.
const maxEntries = solveMemory / 10

func signature(game rules.Game) string {
	return fmt.Sprintf("sakiyomi solution %d %s\n", fileVersion, game.Name())
}

type counts struct{ Entries, Positions uint64 }

func (t *listing) write(ctx context.Context, w io.Writer, game rules.Game) error {
	packed, err := gzip.NewWriterLevel(w, gzip.BestSpeed)
	if err != nil {
		return err
	}
	if _, err := io.WriteString(packed, signature(game)); err != nil {
		return err
	}
	if err := binary.Write(packed, binary.LittleEndian, counts{uint64(t.keys.size), t.positions}); err != nil {
		return err
	}
	write := func(block any) error { return binary.Write(packed, binary.LittleEndian, block) }
	if err := t.eachBlock(ctx, write); err != nil {
		return err
	}
	return packed.Close()
}

// eachBlock passes the keys and then the values of each page to transfer, adding any page that is missing.
func (t *listing) eachBlock(ctx context.Context, transfer func(block any) error) error {
	for page, left := 0, int(t.keys.size); left > 0; page, left = page+1, left-pageSize {
		if page == len(t.keys.pages) {
			t.keys.pages = append(t.keys.pages, new([pageSize]uint64))
			t.values.pages = append(t.values.pages, new([pageSize]value))
		}
		n := min(left, pageSize)
		keys, values := t.keys.pages[page][:n], t.values.pages[page][:n]
		if err := errors.Join(ctx.Err(), transfer(keys), transfer(values)); err != nil {
			return err
		}
	}
	return nil
}

// unpack returns what follows the signature of a file.
func unpack(file io.Reader, game rules.Game) (io.Reader, error) {
	packed, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	head := make([]byte, len(signature(game)))
	if _, err := io.ReadFull(packed, head); err != nil || string(head) != signature(game) {
		return nil, errDamaged
	}
	return packed, nil
}

func readListing(ctx context.Context, file io.Reader, game rules.Game) (*Table, error) {
	packed, err := unpack(file, game)
	if err != nil {
		return nil, err
	}
	var size counts
	if err := binary.Read(packed, binary.LittleEndian, &size); err != nil || size.Entries > maxEntries {
		return nil, errDamaged
	}
	t := &listing{positions: size.Positions}
	t.keys.size, t.values.size = uint32(size.Entries), uint32(size.Entries)
	read := func(block any) error { return binary.Read(packed, binary.LittleEndian, block) }
	if err := t.eachBlock(ctx, read); err != nil {
		return nil, err
	}
	// The checksum is compared when the reader meets the end.
	if _, err := io.ReadFull(packed, make([]byte, 1)); !errors.Is(err, io.EOF) {
		return nil, errDamaged
	}
	if err := t.makeRoom(ctx, new(rehash)); err != nil {
		return nil, err
	}
	return t.table(), nil
}
