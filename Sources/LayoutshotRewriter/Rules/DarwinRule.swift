/// Keeps the system's names from competing with the library's, where the copies are compiled on macOS.
struct DarwinRule {
    #if canImport(Darwin)
        static let isNeeded: Bool = true
    #else
        static let isNeeded: Bool = false
    #endif

    /// The library's members hide those of these modules only in a file that reaches them through UIKit alone.
    private static let hiddenModules: Set<String> = ["Foundation", "CoreFoundation", "Dispatch"]
    /// Functions that differ from the system's in their result alone, which hides nothing.
    private static let functions: [String: String] = [
        "CGColorSpaceCreateDeviceRGB": "CGColorSpace._deviceRGB",
        "CGColorSpaceCreateDeviceGray": "CGColorSpace._deviceGray", "NSSelectorFromString": "_Selector",
    ]

    let module: AppModule

    func apply() {
        let declaresLocalized: Bool = module.extensions(of: "String").flatMap(\.members).contains {
            $0.keyword == "init" && $0.parameters.first?.label == "localized"
        }
        for file in module.files {
            for line in file.declarations where line.keyword == "import" && Self.hiddenModules.contains(line.name) {
                file.cut(line.range, leaving: "import UIKit")
            }
            for index in file.tokens.indices where file[index].kind == .word {
                if let name = Self.functions[file[index].text], file[index + 1].text == "(" {
                    file.replace(index, with: name)
                } else if file.matches("String", ".", "LocalizationValue", at: index) {
                    file.replace(index..<index + 3, with: "_LocalizationValue")
                } else if file.matches("String", "(", "localized", ":", at: index), !declaresLocalized {
                    file.replace(index + 2, with: "_localized")
                }
            }
        }
    }
}
