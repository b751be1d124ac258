"""A Tetris Bot Protocol bot that keeps its own position, with real bots' strays.

It suggests the moves in moves.json, or else drops pieces side by side. It writes
the types that it hears to heard.txt, and fails on a move with a piece not in hand.
"""
import json
import os
import sys
import time

MOVES = json.load(open('moves.json')) if os.path.exists('moves.json') else None
heard = open('heard.txt', 'w', buffering=1)
played = 0
is_early = True


def send(kind, **fields):
    print(json.dumps({'type': kind, **fields}), flush=True)


def move_of(kind, orientation, x, y, spin='full', *_):
    place = {'type': kind, 'orientation': orientation, 'x': int(x), 'y': int(y)}
    return {'location': place, 'spin': spin}


send('info', name='Test', version='1', author='', features=None)
for line in sys.stdin:
    message = json.loads(line)
    kind = message['type']
    garbage = sum('G' in row for row in message.get('board', []))
    print(kind, *[garbage][:garbage], file=heard)
    if kind == 'rules':
        send('weather', today='fine')
        send('ready')
    elif kind == 'start':
        assert [len(row) for row in message['board']] == [10] * 40
        assert message['randomizer']['bag_state']
        queue, hold = message['queue'], message['hold']
    elif kind == 'new_piece':
        queue.append(message['piece'])
    elif kind == 'play':
        piece = queue.pop(0)
        if message['move']['location']['type'] != piece:
            piece, hold = hold or queue.pop(0), piece
        assert message['move']['location']['type'] == piece
        assert MOVES is None or message['move'] == move_of(*MOVES[played].split())
        played += 1
    elif kind == 'suggest':
        assert len(queue) == 6
        if is_early:
            moves = []
        elif MOVES is not None:
            moves = [move_of(*move.split()) for move in MOVES[played:played + 1]]
        else:
            x = 1 + played % 3 * 3
            moves = [move_of(queue[0], 'north', x, y) for y in range(22)]
        is_early = played == 0 and not is_early
        send('suggestion', moves=moves)
time.sleep(99)
