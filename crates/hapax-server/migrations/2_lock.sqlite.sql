CREATE TRIGGER locked_day_update BEFORE UPDATE ON days
WHEN min(OLD.date, NEW.date) <= (SELECT locked_through FROM site)
BEGIN SELECT RAISE(ABORT, 'this day is locked'); END;

CREATE TRIGGER locked_day_delete BEFORE DELETE ON days
WHEN OLD.date <= (SELECT locked_through FROM site)
BEGIN SELECT RAISE(ABORT, 'this day is locked'); END;

-- INSERT OR REPLACE deletes a row without firing the trigger for deletes.
CREATE TRIGGER locked_day_replace BEFORE INSERT ON days
WHEN NEW.date <= (SELECT locked_through FROM site)
    AND EXISTS (SELECT 1 FROM days WHERE kind = NEW.kind AND date = NEW.date)
BEGIN SELECT RAISE(ABORT, 'this day is locked'); END;

CREATE TRIGGER lock_update BEFORE UPDATE ON site
WHEN NEW.locked_through < OLD.locked_through
BEGIN SELECT RAISE(ABORT, 'locked days stay locked'); END;

CREATE TRIGGER lock_delete BEFORE DELETE ON site
BEGIN SELECT RAISE(ABORT, 'locked days stay locked'); END;

CREATE TRIGGER lock_replace BEFORE INSERT ON site
WHEN NEW.locked_through < (SELECT locked_through FROM site)
BEGIN SELECT RAISE(ABORT, 'locked days stay locked'); END;
