//! The calendar, season picker, audit and scoring of a daily hapax site
