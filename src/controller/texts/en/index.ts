import app from './app.json';
import controls from './controls.json';
import daily from './daily.json';
import goals from './goals.json';
import handheld from './handheld.json';
import invitation from './invitation.json';
import loading from './loading.json';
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
  invitation,
  loading,
  online,
  review,
  snake,
  tetris,
];
