// swift-format-ignore-file: AvoidRetroactiveConformances

import Foundation

#if !canImport(Darwin)
    /// Apps pass a number for `%@`.
    extension NSNumber: @retroactive CVarArg {
        public var _cVarArgEncoding: [Int] { _encodeBitsAsWords(self) }
    }
#endif
