/// How a command ended.
enum ExitCode: Int32 {
    case done = 0
    /// A check found differences or lint findings.
    case findings = 1
    case badInput = 2
    /// The disk, a font or another program failed.
    case environment = 3
    /// The reader of our output left. This is the status that shells give a program ended by SIGPIPE.
    case closedPipe = 141
}
