//! Options decide. Without them a file must speak with one voice: games mean different things by the same names, and a
//! guess gives routes through walls.

use crate::{
    Contents, Fault, Format, Options, Reading,
    error::require_names,
    walls::{Mark, Mask, Rule, Test},
};

/// The most marks that are tried on a file. Each takes a pass over it.
const MAX_MARKS: usize = 256;

/// A map of some editor, as the rule sees it.
pub(crate) trait Editor {
    const FORMAT: Format;
    /// The options that can say what blocks in it.
    const OPTIONS: &str;

    fn contents(&self) -> &Contents;

    /// The usual marks whose names it has, as a rule for each reading. `given` says where to search.
    fn usual(&self, given: &Rule) -> Vec<Rule>;

    /// What one mark of a rule blocks.
    fn mask(&self, mark: &Mark, rule: &Rule) -> Result<Mask, Fault>;

    /// The cells that are walls under any rule.
    fn void(&self) -> Mask {
        Mask::default()
    }

    /// Whether it says how units move even with no reading.
    fn needs_no_reading(&self) -> Result<bool, Fault>;

    /// Whether `layers` has a meaning in it even where no mark is searched for.
    fn has_floors(&self) -> bool {
        false
    }
}

/// The rule for a map, and its walls.
pub(crate) fn choose<E: Editor>(editor: &E, options: &Options) -> Result<(Rule, Mask), Fault> {
    let given = Rule::of(options);
    // A number is an IntGrid value, which may have a name besides.
    let tested = options.properties.iter().map(|test| Test::new(test).name.to_owned());
    let named = Vec::from_iter(tested.filter(|name| name.trim().parse::<i32>().is_err()));
    require_names("property", &named, &editor.contents().properties)?;
    let (rule, mask) =
        if given.marks.is_empty() { by_itself(editor, &given, options)? } else { by_options(editor, &given, options)? };
    let idle = [
        (!given.scope.is_empty() && !editor.has_floors(), "--layer, with no property to look for,"),
        (given.top_tile, "--top-tile, with no property to look for,"),
    ];
    match idle.into_iter().find(|&(is_given, _)| is_given && !rule.searches()) {
        Some((_, option)) => Err(Fault::UselessOption { option, format: E::FORMAT }),
        None => Ok((rule, mask)),
    }
}

fn by_options(editor: &impl Editor, given: &Rule, options: &Options) -> Result<(Rule, Mask), Fault> {
    let (effective, mask) = apply(editor, given)?;
    match given.marks.iter().find(|mark| !options.open && !effective.marks.contains(mark)) {
        Some(idle) => Err(Fault::IdleOption {
            option: idle.flag(),
            values: idle.values(),
            contents: editor.contents().clone().into(),
        }),
        None => Ok((given.clone(), mask)),
    }
}

fn by_itself<E: Editor>(editor: &E, given: &Rule, options: &Options) -> Result<(Rule, Mask), Fault> {
    let (mut readings, void) = (Vec::<(Rule, Mask)>::new(), editor.void());
    for usual in editor.usual(given) {
        let (rule, mask) = apply(editor, &usual)?;
        // Artists often give shapes to tiles that are walls anyway.
        let is_redundant =
            rule.marks == [Mark::TileShapes] && readings.iter().any(|(_, other)| other.covers(&mask, &void));
        if !rule.marks.is_empty() && !is_redundant {
            readings.push((rule, mask));
        }
    }
    let agree = |one: &Mask, other: &Mask| one.covers(other, &void) && other.covers(one, &void);
    if !readings.windows(2).all(|pair| agree(&pair[0].1, &pair[1].1)) {
        let readings = readings.iter().map(|(rule, mask)| Reading::new(rule, mask, options)).collect();
        return Err(Fault::Unclear { readings, contents: editor.contents().clone().into() });
    }
    // Of those that agree, one that uses the options that were given.
    match readings.into_iter().min_by_key(|(rule, _)| rule.scope != given.scope || rule.top_tile != given.top_tile) {
        Some(reading) => Ok(reading),
        None if options.open || editor.needs_no_reading()? => Ok(Default::default()),
        None => Err(Fault::NoWalls { options: E::OPTIONS, contents: editor.contents().clone().into() }),
    }
}

/// The part of a rule that blocks anything, and what it blocks.
fn apply(editor: &impl Editor, rule: &Rule) -> Result<(Rule, Mask), Fault> {
    if rule.marks.len() > MAX_MARKS {
        return Err(Fault::at("its walls".into(), format!("they have more than the limit of {MAX_MARKS} marks")));
    }
    let (mut marks, mut all) = (Vec::new(), Mask::default());
    for mark in &rule.marks {
        let mask = editor.mask(mark, rule)?;
        marks.extend((mask.count() > 0).then(|| mark.clone()));
        all.add(mask);
    }
    Ok((rule.with(marks), all))
}
