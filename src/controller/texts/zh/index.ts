import app from './app.json';
import controls from './controls.json';
import daily from './daily.json';
import goals from './goals.json';
import handheld from './handheld.json';
import online from './online.json';
import review from './review.json';
import snake from './snake.json';
import tetris from './tetris.json';

export const TEXTS = [
  app,
  controls,
  daily,
  goals,
  handheld,
  online,
  review,
  snake,
  tetris,
];
