//! `orrery completions`, and what tells a shell the values of an argument.

use std::ffi::OsStr;
use std::io::{self, Write};

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;

pub(super) fn write(shell: Shell, command: Command, mut output: impl Write) -> io::Result<()> {
    let name = command.get_name().to_owned();
    // The generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut with_files_for_paths_only(command), name, &mut script);
    output.write_all(&script)
}

/// Shells offer files for any value of which they know nothing.
fn with_files_for_paths_only(command: Command) -> Command {
    let hint = |arg: Arg| {
        let is_plain =
            arg.get_action().takes_values() && arg.get_value_hint() == ValueHint::Unknown;
        if is_plain { arg.value_hint(ValueHint::Other) } else { arg }
    };
    command.mut_args(hint).mut_subcommands(with_files_for_paths_only)
}

/// Offers some values in help and completions, and takes all that its parser takes.
#[derive(Clone)]
pub(super) struct Offering<Parser> {
    parser: Parser,
    values: Vec<String>,
}

impl<Parser> Offering<Parser> {
    pub(super) fn new(parser: Parser, values: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { parser, values: values.into_iter().map(Into::into).collect() }
    }
}

impl<Parser: TypedValueParser> TypedValueParser for Offering<Parser> {
    type Value = Parser::Value;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        self.parser.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.values.iter().map(PossibleValue::new)))
    }
}
