import Foundation

/// What can be fuzzed. Each has a folder of seeds.
enum Parser: String {
    case yaml, json, table, png, jpeg, exif, frames, swift, nib, strings

    static let chosen: Parser = {
        guard let parser = Parser(rawValue: ProcessInfo.processInfo.environment["FUZZ_PARSER"] ?? "") else {
            fatalError("FUZZ_PARSER must name a folder of Tests/Fuzzing/Seeds")
        }
        return parser
    }()

    func read(_ bytes: [UInt8]) throws {
        switch self {
        case .yaml, .json: try layOut(scene: bytes, named: "scene.\(rawValue)", table: [])
        case .table: try layOut(table: bytes)
        case .png: try decode(image: repairingChecksums(of: bytes))
        case .jpeg: try decode(image: bytes)
        case .frames: try compare(frames: bytes)
        case .swift: rewrite(source: bytes)
        case .nib: try layOut(nib: bytes)
        case .strings: try format(strings: bytes)
        case .exif: try decode(image: picture(withEXIF: bytes))
        }
    }
}

/// libFuzzer's entry. Refusing an input is right; a trap, a hang or a huge allocation is a finding.
@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>?, _ count: Int) -> Int32 {
    try? Parser.chosen.read(Array(UnsafeBufferPointer(start: start, count: count)))
    return 0
}
