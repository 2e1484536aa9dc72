//! Runs declared agents over a scan, and keeps only what they can back up.

mod declaration;
mod grounding;
mod lookups;
mod notes;
mod prompt;
mod proposal;
mod subjects;
mod symbols;

use anyhow::Result;

pub use declaration::{Agent, Effect, Scope};
pub use notes::{Citation, Claim, Note, Notes};
pub use prompt::{as_data, start_of};
pub use proposal::{Appraisal, Change, accept};
pub use subjects::Subject;

use self::grounding::{Draft, Ground, Verdict, read_draft};
use self::prompt::{ADVICE_TOKENS, Prompt};
use self::symbols::Symbols;
use super::{Client, Failure, Model, Request, ToolServers, digest};
use crate::base::Map;
use crate::tools::{Assessment, BYTES_PER_TOKEN, OpenScan};

pub struct Runner<'a> {
    scan: &'a OpenScan,
    client: &'a Client,
    servers: &'a ToolServers,
    assessment: &'a Assessment,
    symbols: Symbols<'a>,
    checksums: Map<&'a str, u32>,
}

impl<'a> Runner<'a> {
    pub fn new(scan: &'a OpenScan, client: &'a Client, servers: &'a ToolServers) -> Result<Self> {
        let assessment = scan.assessment()?;
        Ok(Self {
            symbols: Symbols::new(&assessment.facts, &assessment.plan),
            checksums: notes::checksums(&assessment.facts),
            scan,
            client,
            servers,
            assessment,
        })
    }

    /// `request` is the goal or the question.
    pub fn subjects(&self, agent: &Agent, request: &str, limit: Option<usize>) -> Vec<Subject> {
        let mut subjects = Subject::all(
            agent.over,
            &self.assessment.facts,
            &self.assessment.plan,
            request,
        );
        subjects.truncate(limit.or(agent.limit).unwrap_or(usize::MAX));
        subjects
    }

    /// As it would be sent.
    pub fn first_request(
        &self,
        agent: &Agent,
        subject: &Subject,
        model: &Model,
    ) -> Result<Request> {
        let request = Prompt::new(self.scan, agent, subject, model)?.request;
        Ok(self.client.masked(match agent.tools.is_empty() {
            true => request,
            false => self.with_tools(
                agent,
                &request,
                self.fits_native_tools(agent, &request, model),
            ),
        }))
    }

    /// An error that is a [`Failure`] is the model's; any other is the scan's.
    pub async fn run(&self, agent: &Agent, subject: &Subject, model: &Model) -> Result<Note> {
        let mut prompt = Prompt::new(self.scan, agent, subject, model)?;
        let offered = match agent.tools.is_empty() {
            true => None,
            false => self.look_up(agent, model, &mut prompt).await?,
        };
        let ground = Ground {
            agent,
            subject,
            symbols: &self.symbols,
            shown: prompt.shown.to_lowercase(),
        };
        let judge = |draft: Draft| {
            let mut verdict = ground.judge(draft);
            let appraisal = match agent.over {
                Scope::Goal => {
                    proposal::appraise(&mut verdict, self.scan.folder(), self.assessment)?
                }
                _ => None,
            };
            Ok::<_, anyhow::Error>((verdict, appraisal))
        };
        let read = |reply: &_| read_draft(agent, reply);
        let (mut verdict, mut appraisal) =
            judge(match offered.and_then(|reply| read(&reply).ok()) {
                Some(draft) => draft,
                None => self.client.ask(model, &prompt.request, read).await?,
            })?;
        let claimed = verdict.kept.len() + verdict.rejections.len();
        if !verdict.rejections.is_empty() {
            prompt.request.add_to_last(&advice(&verdict));
            match self.client.ask(model, &prompt.request, read).await {
                Ok(draft) => {
                    let second = judge(draft)?;
                    if second.0.kept.len() >= verdict.kept.len() {
                        (verdict, appraisal) = second;
                    }
                }
                Err(Failure::Failed(_)) => {}
                Err(failure) => return Err(failure.into()),
            }
        }
        let cited = verdict
            .kept
            .iter()
            .flat_map(|it| &it.cites)
            .map(|it| &it.file);
        let files = prompt.files.iter().chain(cited);
        Ok(Note {
            agent: agent.name.clone(),
            heading: agent.title.clone(),
            scope: agent.over,
            subject: subject.key.clone(),
            title: crate::source::Masked::new(&subject.title).into_string(),
            model: model.id.clone(),
            basis: digest(&subject.brief),
            files: files
                .filter_map(|path| Some((path.clone(), *self.checksums.get(path.as_str())?)))
                .collect(),
            dropped: verdict
                .rejections
                .len()
                .max(claimed.saturating_sub(verdict.kept.len())),
            claims: verdict.kept,
            appraisal,
        })
    }
}

fn advice(verdict: &Verdict) -> String {
    // The client may add advice of its own.
    const MAX_BYTES: usize = (ADVICE_TOKENS - 120) * BYTES_PER_TOKEN;
    let reasons = verdict.rejections.join("; ");
    format!(
        "Claims of an earlier answer were rejected. {}. Answer again in full, from the data alone.",
        &reasons[..reasons.floor_char_boundary(MAX_BYTES)]
    )
}
