//! How a member is getting on with its errand, which tells a hold-up from a deadlock.
//!
//! It *moves on* with any step towards its aim, but *advances* only when it gets nearer than it has ever been.

use super::Time;
use super::kind::Effort;
use super::planning::UNKNOWN;

/// After so many joint searches in vain, a member waits for news.
pub(super) const MOST_SEARCHES: u32 = 4;

#[derive(Clone, Default)]
pub(crate) struct Progress {
    pub set_out_at: Time,
    /// The steps that were left when it set out.
    pub first_left: u32,
    /// The fewest that have been left on this road. Tables differ, so only this can tell advancing from going in circles.
    pub least_left: Option<u32>,
    /// How much further from its aim it is than it has been.
    pub setback: Effort,
    pub moved_on_at: Time,
    pub advanced_at: Time,
    /// When it, or anyone that it has met, last advanced.
    pub crowd_advanced_at: Time,

    // Of this hold-up.
    /// Whether it has said `waiting`.
    pub has_waited: bool,
    /// The joint searches that it has been in, and when the last was.
    pub searches: u32,
    pub searched_at: Time,
    /// How often it has turned back in a corridor, and then how often it has stood firm.
    pub retreats: u32,
}

impl Progress {
    pub(super) fn set_out(&mut self, now: Time) {
        (self.set_out_at, self.first_left, self.least_left) = (now, 0, None);
        self.advance(now);
    }

    /// It leaves its home, so coming back is no advance.
    pub(super) fn step_aside(&mut self, now: Time) {
        (self.set_out_at, self.advanced_at) = (now, now);
        (self.first_left, self.least_left, self.setback) = (0, Some(0), 0);
    }

    /// Ends any hold-up.
    pub(super) fn advance(&mut self, time: Time) {
        (self.setback, self.moved_on_at, self.advanced_at, self.crowd_advanced_at) = (0, time, time, time);
        (self.has_waited, self.searches, self.retreats) = (false, 0, 0);
    }

    /// A new plan leaves so many steps, each of about the `usual` effort.
    pub(super) fn note_plan(&mut self, left: u32, usual: Effort) {
        let least = self.least_left.unwrap_or(left).min(left);
        (self.least_left, self.setback) = (Some(least), (left - least).saturating_mul(usual));
        if self.first_left == 0 {
            self.first_left = left.min(0xffff);
        }
    }

    /// A step of this effort leads from one value of its table to another.
    pub(super) fn note_step(&mut self, before: Effort, after: Effort, effort: Effort, until: Time) {
        let setback = if before.max(after) == UNKNOWN {
            Some(self.setback.saturating_add(effort))
        } else {
            self.setback.saturating_add(after).checked_sub(before)
        };
        self.setback = setback.unwrap_or(0);
        if setback.is_none() && self.least_left != Some(0) {
            self.least_left = self.least_left.map(|left| left - 1);
            self.advance(until);
        }
        if after < before {
            self.moved_on_at = until;
        }
    }

    /// Another takes over its aim, and with that its rank.
    pub(super) fn hand_over(&mut self, heir: &mut Self) {
        (self.setback, heir.setback) = (0, 0);
        heir.set_out_at = heir.set_out_at.min(self.set_out_at);
        heir.advanced_at = heir.advanced_at.max(self.advanced_at);
        heir.crowd_advanced_at = heir.crowd_advanced_at.max(self.crowd_advanced_at);
    }

    /// Whoever is held up by a crowd that moves is in no deadlock.
    #[inline]
    pub(super) fn meet(&mut self, other: &mut Self) {
        let latest = self.crowd_advanced_at.max(other.crowd_advanced_at);
        (self.crowd_advanced_at, other.crowd_advanced_at) = (latest, latest);
    }

    /// How many joint searches it has been in since its crowd last advanced.
    #[inline]
    pub(super) fn searches_in_vain(&self) -> u32 {
        if self.searches > 0 && self.searched_at > self.crowd_advanced_at { self.searches } else { 0 }
    }

    pub(super) fn note_search(&mut self, searches: u32, now: Time) {
        (self.searches, self.searched_at) = (searches.min(MOST_SEARCHES), now);
    }
}
