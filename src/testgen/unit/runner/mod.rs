//! The child process that runs cases against the instrumented code, and is replaced when one ends it.

mod dispatch;
mod wire;

use std::io::{BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

pub use dispatch::{Dispatcher, dispatchers};
pub use wire::{Mode, Observation, Reply, Request, Status};

use super::Plan;
use super::probes::GoalId;
use super::toolchain::Surroundings;
use crate::base::Set;
use wire::{Message, read_reply};

/// A runner ends itself long before this. It is for one that cannot.
const SILENCE: Duration = Duration::from_secs(90);
const LONGEST_REPLY: usize = 16 << 20;
/// This many steps of the code under test count as one more run.
const STEPS_PER_RUN: usize = 1_000;

struct Process {
    child: Child,
    replies: Receiver<Vec<Vec<u8>>>,
}

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Process {
    /// The replies that came before the process ended, if it did.
    fn exchange(&mut self, message: &Message, count: usize) -> Vec<Vec<u8>> {
        let mut pipe = self
            .child
            .stdin
            .as_ref()
            .expect("it was started with a pipe");
        let sent =
            pipe.write_all(&[&(message.0.len() as i32).to_le_bytes(), &message.0[..]].concat());
        let mut replies = Vec::with_capacity(count);
        while sent.is_ok()
            && replies.len() < count
            && let Ok(more) = self.replies.recv_timeout(SILENCE)
        {
            replies.extend(more);
        }
        replies
    }
}

fn read_frame(pipe: &mut impl Read) -> Option<Vec<u8>> {
    let mut length = [0; 4];
    pipe.read_exact(&mut length).ok()?;
    let mut frame =
        vec![0; Some(u32::from_le_bytes(length) as usize).filter(|&it| it < LONGEST_REPLY)?];
    pipe.read_exact(&mut frame).ok().map(|()| frame)
}

pub struct Runner<'a> {
    plan: &'a Plan<'a>,
    surroundings: Surroundings,
    process: Option<Process>,
    settled: Vec<bool>,
    /// Commands that go with the next cases.
    pending: Message,
    /// Those whose initialiser ended the process.
    fatal_classes: Set<usize>,
    /// The goals that classes reach as they are initialised.
    pub reached_at_start: Set<GoalId>,
    /// Runs so far, with long ones counted as several.
    pub work: usize,
}

impl<'a> Runner<'a> {
    pub fn new(plan: &'a Plan<'a>, surroundings: Surroundings) -> Self {
        Self {
            plan,
            surroundings,
            process: None,
            settled: vec![false; plan.goals.len()],
            pending: Message::default(),
            fatal_classes: Set::default(),
            reached_at_start: Set::default(),
            work: 0,
        }
    }

    /// A settled goal is no longer reported.
    pub fn settle(&mut self, goal: GoalId, is_settled: bool) {
        if std::mem::replace(&mut self.settled[goal], is_settled) != is_settled {
            self.pending.settle(goal, is_settled);
        }
    }

    fn spawn(&self) -> Result<Process> {
        let mut command = self.plan.runner_command(&self.surroundings)?;
        let child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut child =
            child.with_context(|| format!("cannot run {}", command.get_program().display()))?;
        let mut pipe = BufReader::with_capacity(
            1 << 16,
            child.stdout.take().expect("it was started with a pipe"),
        );
        let (sender, replies) = mpsc::channel();
        std::thread::spawn(move || {
            let mut frames = Vec::new();
            while let Some(frame) = read_frame(&mut pipe) {
                frames.push(frame);
                if pipe.buffer().is_empty() && sender.send(std::mem::take(&mut frames)).is_err() {
                    break;
                }
            }
        });
        Ok(Process { child, replies })
    }

    /// Classes are initialised first, so that no case is credited with what they do.
    fn start(&mut self) -> Result<Process> {
        let shift = self.surroundings.clock_shift_hours;
        let mut one_by_one = false;
        'process: loop {
            let mut process = self.spawn()?;
            let mut greeting = Message::default();
            greeting.configure(&self.plan.catalogue, self.plan.goals.len());
            greeting.load(
                self.plan
                    .subject
                    .spell("bridge.support.Probe", "BridgeSupport.Probe"),
                false,
                shift,
            );
            ensure!(
                process.exchange(&greeting, 1).len() == 1,
                "the runner did not start on {}",
                self.plan.toolchain.runtime
            );
            let classes: Vec<_> = (self.plan.classes.iter().enumerate())
                .filter(|(at, _)| !self.fatal_classes.contains(at))
                .collect();
            for batch in classes.chunks(if one_by_one { 1 } else { usize::MAX }) {
                let mut message = Message::default();
                batch
                    .iter()
                    .for_each(|(_, class)| message.load(&class.name, class.has_state, shift));
                let frames = process.exchange(&message, batch.len());
                let replies: Vec<_> = frames
                    .iter()
                    .map_while(|frame| read_reply(frame, Mode::empty()))
                    .collect();
                self.reached_at_start
                    .extend(replies.iter().flat_map(Reply::reached));
                if replies.len() < batch.len() {
                    if one_by_one || frames.len() > replies.len() {
                        self.fatal_classes.insert(batch[replies.len()].0);
                    }
                    one_by_one = true;
                    continue 'process;
                }
            }
            self.pending = Message::default();
            (0..self.settled.len())
                .filter(|&goal| self.settled[goal])
                .for_each(|goal| self.pending.settle(goal, true));
            return Ok(process);
        }
    }

    /// One reply for each request.
    pub fn run(&mut self, requests: &[Request]) -> Result<Vec<Reply>> {
        let (mut replies, mut batch_size) = (Vec::with_capacity(requests.len()), 512);
        while replies.len() < requests.len() {
            let batch = &requests[replies.len()..requests.len().min(replies.len() + batch_size)];
            let mut process = self.process.take().map_or_else(|| self.start(), Ok)?;
            let mut message = std::mem::take(&mut self.pending);
            batch
                .iter()
                .for_each(|request| message.run(&self.plan.catalogue, request));
            let frames = process.exchange(&message, batch.len());
            let read: Vec<_> = frames
                .iter()
                .zip(batch)
                .map_while(|(frame, request)| read_reply(frame, request.mode))
                .collect();
            let (is_whole, is_blame_clear) = (
                read.len() == batch.len(),
                frames.len() > read.len() || batch.len() == 1,
            );
            self.work += read
                .iter()
                .map(|reply| 1 + reply.steps / STEPS_PER_RUN)
                .sum::<usize>();
            replies.extend(read);
            if is_whole {
                self.process = Some(process);
            } else if is_blame_clear {
                replies.push(Reply::default());
            } else {
                // Replies died in its buffer, so the case to blame is found by going one at a time.
                batch_size = 1;
            }
        }
        Ok(replies)
    }
}
