CREATE FUNCTION keep_locked_days() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    -- FOR SHARE waits for anyone who is moving the lock at this moment.
    IF least(OLD.date, NEW.date) <= (SELECT locked_through FROM site FOR SHARE) THEN
        RAISE EXCEPTION 'this day is locked';
    END IF;
    RETURN coalesce(NEW, OLD);
END $$;

CREATE FUNCTION keep_the_lock() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'locked days stay locked';
END $$;

CREATE TRIGGER locked_day_change BEFORE UPDATE OR DELETE ON days
FOR EACH ROW EXECUTE FUNCTION keep_locked_days();

CREATE TRIGGER locked_day_truncate BEFORE TRUNCATE ON days
EXECUTE FUNCTION keep_the_lock();

CREATE TRIGGER lock_update BEFORE UPDATE ON site
FOR EACH ROW WHEN (NEW.locked_through < OLD.locked_through) EXECUTE FUNCTION keep_the_lock();

CREATE TRIGGER lock_delete BEFORE DELETE OR TRUNCATE ON site
EXECUTE FUNCTION keep_the_lock();
