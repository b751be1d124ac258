"""A Battlesnake that heads for food, by nothing but the API's own fields."""
import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

STEPS = {'up': (0, 1), 'down': (0, -1), 'left': (-1, 0), 'right': (1, 0)}


def choose(state):
    board, head = state['board'], state['you']['head']
    bodies = [cell for snake in board['snakes'] for cell in snake['body']]

    def cost(move):
        x, y = head['x'] + STEPS[move][0], head['y'] + STEPS[move][1]
        inside = 0 <= x < board['width'] and 0 <= y < board['height']
        taken = {'x': x, 'y': y} in bodies + board['hazards']
        far = [abs(x - food['x']) + abs(y - food['y']) for food in board['food']]
        return taken or not inside, min(far, default=0)

    return min(STEPS, key=cost)


class Snake(BaseHTTPRequestHandler):
    def reply(self, text):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(text.encode())

    def do_GET(self):
        self.reply('{"apiversion": "1"}')

    def do_POST(self):
        state = json.loads(self.rfile.read(int(self.headers['content-length'])))
        self.reply(json.dumps({'move': choose(state)}) if self.path == '/move' else 'ok')

    def log_message(self, *_):
        pass


server = ThreadingHTTPServer(('127.0.0.1', 0), Snake)
print(server.server_port, flush=True)
server.serve_forever()
