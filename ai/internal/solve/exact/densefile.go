package exact

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"

	"sakiyomi/rules"
)

// denseVersion changes with the layout of the file, and with the index of any game. docs/solving.md describes both.
const denseVersion = 1

// blockWords is how many are read or written between looks at the context.
const blockWords = 1 << 15

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func denseSignature(game rules.Game) string {
	return fmt.Sprintf("sakiyomi table %d %s\n", denseVersion, game.Name())
}

func isDense(r *bufio.Reader, game rules.Game) bool {
	head, _ := r.Peek(len(denseSignature(game))) // a file that is too short differs
	return string(head) == denseSignature(game)
}

type denseHeader struct {
	Entries           uint64
	CodeBytes, Values uint16
}

// write does not compress, since unpacking would take longer than a person waits for a position to open.
func (d *dense) write(ctx context.Context, file io.Writer, game rules.Game) error {
	sum := crc32.New(castagnoli)
	w := io.MultiWriter(file, sum)
	header := denseHeader{uint64(d.index.Size()), uint16(d.codes.width / 8), uint16(len(d.legend))}
	for _, part := range []any{[]byte(denseSignature(game)), header, d.legend} {
		if err := binary.Write(w, binary.LittleEndian, part); err != nil {
			return err
		}
	}
	buf := make([]byte, 0, wordBytes*blockWords)
	for block := range slices.Chunk(d.codes.words, blockWords) {
		buf = buf[:0]
		for _, word := range block {
			buf = binary.LittleEndian.AppendUint64(buf, word)
		}
		if _, err := w.Write(buf); err != nil {
			return err
		} else if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return binary.Write(file, binary.LittleEndian, sum.Sum32())
}

// readDense checks all of the file before any of it is used.
func readDense(ctx context.Context, file io.Reader, fileSize int64, game rules.Game) (*Table, error) {
	sum := crc32.New(castagnoli)
	r := io.TeeReader(file, sum)
	var header denseHeader
	_, err := io.CopyN(io.Discard, r, int64(len(denseSignature(game))))
	if errors.Join(err, binary.Read(r, binary.LittleEndian, &header)) != nil {
		return nil, errDamaged
	}
	// No index is made for a file that is far too short.
	if header.CodeBytes < 1 || header.CodeBytes > 2 || indexSize(game) > min(4*float64(fileSize), rules.MaxIndexSize) {
		return nil, errDamaged
	}
	d := &dense{index: game.(rules.Indexer).Index(), legend: make([]value, header.Values)}
	if header.Entries != uint64(d.index.Size()) || binary.Read(r, binary.LittleEndian, d.legend) != nil {
		return nil, errDamaged
	}
	d.codes = newCodes(d.index.Size(), int(header.CodeBytes))
	buf := make([]byte, wordBytes*blockWords)
	for block := range slices.Chunk(d.codes.words, blockWords) {
		if _, err := io.ReadFull(r, buf[:wordBytes*len(block)]); err != nil {
			return nil, errDamaged
		} else if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		for i := range block {
			block[i] = binary.LittleEndian.Uint64(buf[wordBytes*i:])
		}
	}
	want := binary.LittleEndian.AppendUint32(nil, sum.Sum32())
	if rest, err := io.ReadAll(io.LimitReader(file, crc32.Size+1)); err != nil || !slices.Equal(rest, want) {
		return nil, errDamaged
	}
	return d.table(), nil
}
