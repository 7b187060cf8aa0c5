package cli

import (
	"bufio"
	"bytes"
	"context"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// readLines scans what is typed or piped in. It stops waiting when ctx ends, which a read does not at Ctrl-C.
func readLines(ctx context.Context, in io.Reader) *bufio.Scanner {
	reader, writer := io.Pipe()
	context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })
	go func() {
		_, err := io.Copy(writer, in)
		writer.CloseWithError(err)
	}()
	lines := bufio.NewScanner(transform.NewReader(reader, unicode.BOMOverride(transform.Nop)))
	lines.Split(scanAnyLines)
	return lines
}

// scanAnyLines is [bufio.ScanLines], but also ends a line at a carriage return alone.
func scanAnyLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if end := bytes.IndexAny(data, "\r\n"); end >= 0 && end+1 < len(data) && data[end] == '\r' && data[end+1] != '\n' {
		return end + 1, data[:end], nil
	}
	return bufio.ScanLines(data, atEOF)
}
