import Foundation
import Layoutshot
import LayoutshotPixels

@main
enum Main {
    static func main() {
        Signals.install()
        Heap.tune()
        exit(run(Array(CommandLine.arguments.dropFirst())).rawValue)
    }

    private static func request(_ words: [String]) throws -> Request {
        do {
            return try Request(words, commands: Subcommand.all)
        } catch {
            if let command = Subcommand.all.first(where: { $0.name == words.first }) {
                try? command.withdraw(ArgumentParser.salvage(Array(words.dropFirst()), for: command))
            }
            throw error
        }
    }

    private static func run(_ words: [String]) -> ExitCode {
        let console = Console()
        do {
            switch try request(words) {
            case .overview(let isMistake):
                let overview: String = Help.overview(of: Subcommand.all)
                if isMistake { console.printError(overview) } else { try console.print(overview) }
                return isMistake ? .badInput : .done
            case .help(let command):
                try console.print(Help.page(for: command))
                return .done
            case .version:
                try console.print("layoutshot \(Release.version)")
                return .done
            case .run(let command, let arguments):
                console.isQuiet = arguments.has(.quiet)
                return try command.run(arguments, console)
            }
        } catch {
            return console.report(failure: error)
        }
    }
}
