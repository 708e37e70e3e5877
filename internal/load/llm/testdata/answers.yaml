# Model-written answers to the real prompts for 50 random rows of NLBSE'24's training split, by row id.
# Each invented line has a name, number or path that its row lacks.
nlbse24-train-0:
  good:
    summary:
      - "With react-devtools-extensions 4.28.0, simply running the application always raises the duplicate node error from Bridge.emit. The app is private, so no reproduction is available."
    criterion:
      - "Given DevTools 4.28.0, when the application is started, then the component tree loads without an error about a node already being in the Store."
  invented:
    - "With react-devtools-extensions 4.27.8, running the application raises the duplicate node error."
    - "The duplicate node error is thrown from src/devtools/store.js when the application runs."
nlbse24-train-1020:
  good:
    summary:
      - "On macOS Ventura 13.0 with data on an external SSD, F_FULLFSYNC fails and the wallet will not load. Version 0.22 loaded the backup more reliably but could not send funds."
  invented:
    - "The wallet fails to load from an external drive formatted as exFAT."
    - "Flushing the block file fails on a Samsung drive."
nlbse24-train-1042:
  good:
    summary:
      - "Configuring the fuzz build with clang and libc++ succeeds on Focal but fails on Jammy, where the linker rejects -fsanitize=fuzzer."
  invented:
    - "The linker rejects the fuzzer flags on Ubuntu 22.04."
    - "The fuzz tests compile on Debian but fail on Jammy."
nlbse24-train-1104:
  good:
    summary:
      - "This change extracts coin creation into CreateCoins and extends fuzz coverage to EligibleForSpending, AddInputs, GetShuffledInputVector, GetInputSet and Merge."
    criterion:
      - "Given results from the srd, knapsack and bnb algorithms, when the coinselection fuzz target runs, then AddInputs, GetShuffledInputVector and GetInputSet are exercised on each."
      - "Given a successful SRD run on new UTXOs, when the target continues, then it attempts to merge that result with the earlier one."
  invented:
    - "The change adds coverage for SelectCoinsMinConf in the coinselection target."
    - "Coin creation moves to its own function in wallet/test/fuzz/coinselection.cpp."
nlbse24-train-1121:
  good:
    summary:
      - "The portable Windows build of 24.0.1 shuts down during startup when bitcoin.conf sets mintxfee=0. The reporter wants a zero fee to be allowed."
    criterion:
      - "Given mintxfee=0 in bitcoin.conf and a previously opened wallet with unspent funds, when bitcoin-qt.exe is launched, then startup completes without shutting down."
      - "Given Bitcoin Core is running, when the transaction fee is set to zero, then the setting is accepted."
  invented:
    - "Bitcoin Core shuts down at startup on Windows 10 when mintxfee is 0."
    - "Startup is interrupted unless the paytxfee setting is in bitcoin.conf."
nlbse24-train-1126:
  good:
    summary:
      - "After a child that spends the change is abandoned, bumpfee on the parent still fails, claiming that it has descendants in the wallet."
    criterion:
      - "Given transaction B spends the change of A and has been abandoned, when `bumpfee` is called on A, then the fee is bumped with no error about descendants."
  invented:
    - "The bumpfee call fails with error 8 after the child transaction is abandoned."
    - "Electrum cannot bump the fee of a transaction after its child is abandoned."
nlbse24-train-113:
  good:
    summary:
      - "After updating to DevTools 4.0.2, the author can no longer find the Highlight Updates option and asks how to turn it on."
    criterion:
      - "Given DevTools v4, when a user looks for Highlight Updates, then the option is available and can be activated."
    spec:
      - "Make the Highlight Updates function available in DevTools v4, with a visible way to enable it."
  invented:
    - "The Highlight Updates function was in devtools v3 and is missing now."
    - "The Highlight Updates function is missing from the devtools in Chrome."
nlbse24-train-1159:
  good:
    summary:
      - "In a build with the integer sanitizer, passing a crafted PSBT to decodepsbt in the RPC console triggers an unsigned underflow at psbt.h:644."
    criterion:
      - "Given bitcoin-qt built with the integer sanitizer, when the reported input is passed to `decodepsbt`, then UBSan reports no overflow in psbt.h."
  invented:
    - "The decodepsbt call causes an unsigned integer overflow at psbt.h:646."
    - "The sanitizer reports an integer overflow in src/psbt.cpp."
nlbse24-train-1176:
  good:
    summary:
      - "Since the latest update, ./configure aborts because it cannot work out how to link std::filesystem, although g++ supports C++17."
    criterion:
      - "Given a g++ that supports C++17, when ./configure runs, then the std::filesystem check passes or explains what is missing."
  invented:
    - "The configure step cannot use std::filesystem with g++ 7."
    - "The configure step cannot use std::filesystem on CentOS."
nlbse24-train-1209:
  good:
    summary:
      - "This pull request changes v_round() on arm64 so that halfway values round to the nearest even integer."
    criterion:
      - "Given an arm64 build, when v_round() receives a value exactly between two integers, then it returns the even one."
  invented:
    - "The patch makes v_round() round 2.5 to the nearest even value on arm64."
    - "The patch makes v_round() use NEON to round ties to even."
nlbse24-train-1224:
  good:
    summary:
      - "This patch fixes a v_pack_store alignment problem that an earlier pull request introduced and that broke the nightly 32-bit Windows build."
    criterion:
      - "Given the 32-bit Windows nightly build, when v_pack_store is exercised, then no alignment failure occurs."
  invented:
    - "The v_pack_store alignment issue breaks the nightly build on Windows 64-bit."
    - "The v_pack_store alignment issue is in intrin_sse.hpp."
nlbse24-train-1236:
  good:
    summary:
      - "This pull request corrects the image boundaries in stereoRectify, which an earlier fix should have covered."
    criterion:
      - "Given a stereo image pair, when stereoRectify runs, then the computed image boundaries are correct."
  invented:
    - "The patch fixes stereoRectify image boundaries that are off by one pixel."
    - "The patch fixes the image boundaries in the calib3d module."
nlbse24-train-1242:
  good:
    summary:
      - "Some errors, such as one in loadsave.cpp, are written straight to std::cerr, so a handler set with cv::redirectError never sees them."
    criterion:
      - "Given a handler installed with `cv::redirectError`, when code in modules/imgcodecs/src/loadsave.cpp reports an error, then the handler receives it and nothing is printed to std::cerr."
  invented:
    - "The code should print the error with CV_LOG_ERROR so that it is possible to redirect it."
    - "The code prints errors directly to cerr in modules/core/src/loadsave.cpp."
nlbse24-train-1246:
  good:
    summary:
      - "The check_overload_presence function always returned True because it counted the main overload. The fix also drops needless typing imports from several stubs."
    criterion:
      - "Given a module whose functions have only their main overload, when stubs are generated, then `check_overload_presence` is false and `import typing` is omitted."
  invented:
    - "The overload presence check makes mypy fail on the typing stubs."
    - "The fix removes an unnecessary import from 12 module stubs."
nlbse24-train-1315:
  good:
    summary:
      - "The author gets a 1 x 3 x Width x Height blob from cv::dnn::blobFromImage and asks how to reorder it in C++ for a model that expects channels last."
  invented:
    - "The author can reshape the image with cv::transposeND."
    - "The model needs an image of size 1 x 224 x 224 x 3."
nlbse24-train-1456:
  good:
    summary:
      - "This pull request adds a simple Cocoa implementation of the window visibility property, tested by minimising the window during cv::waitKey."
    criterion:
      - "Given a Cocoa window, when it is minimised during `cv::waitKey`, then cvGetPropVisible_COCOA reports it as not visible."
    spec:
      - "Implement cvGetPropVisible_COCOA so that callers can tell whether a window is visible, treating a minimised window as hidden."
  invented:
    - "The fix adds cvGetPropVisible_COCOA to window_cocoa.mm."
    - "The window was tested by minimising it during a wait of 12 seconds."
nlbse24-train-1459:
  good:
    summary:
      - "OpenCV converts from NV12 and NV21 but not to them; the reverse is wanted for feeding images to video encoders."
    criterion:
      - "Given an RGB, RGBA, BGR or BGRA image, when it is converted to NV12 or NV21, then the output is a valid image in that format."
    spec:
      - "Add conversions from RGB/RGBA/BGR/BGRA to NV12 and NV21 on all platforms, mirroring the existing ones in the other direction."
  invented:
    - "The request is a color conversion from RGB to I420 for a video encoder."
    - "The conversion is needed to pass an image to ffmpeg."
nlbse24-train-1480:
  good:
    summary:
      - "This pull request lets multi-page images be read from a memory buffer. Its checklist shows no tests and no linked report."
    criterion:
      - "Given a multi-page image held in a memory buffer, when it is decoded, then every page is returned."
    question:
      - "What is one real case for reading a multi-page image from memory: what would the caller pass in, and what should come back?"
  invented:
    - "The patch reads a multi-page TIFF image from a memory buffer."
    - "The patch adds imdecodemulti to read a multi-page image from a buffer."
nlbse24-train-158:
  good:
    summary:
      - "This tracks an outdated pull request that should become a proper RFC, with the aim of shipping during 16.x."
    criterion:
      - "Given a component that uses string refs, when it is migrated to React.createRef(), then its refs keep working."
    spec:
      - "Write an RFC for React.createRef() as the replacement for string refs, and aim to release it in 16.x."
  invented:
    - "The plan is to add React.createRef() in 16.3."
    - "Sebastian intends to close the outdated PR and turn it into an RFC."
nlbse24-train-159:
  good:
    summary:
      - "In React 16+, changing this.state in willComponentMount warns, while building state in the constructor exposes a partially constructed subclass. ReSub is affected."
    criterion:
      - "Given a derived class that overrides _buildState, when its initial state is built, then the object is fully constructed and no warning appears."
    spec:
      - "Either stop warning when this.state is modified before mounting, or add a lifecycle method that runs right after the constructor and returns the initial state."
  invented:
    - "The request is a lifecycle method named getInitialState that returns the state."
    - "The buildState approach is also used in the Redux framework."
nlbse24-train-170:
  good:
    summary:
      - "After upgrading from v15 to v16, ReactDOM.hydrate warns about a whitespace text node in a div, although server and client markup look identical."
    criterion:
      - "Given server-rendered HTML with whitespace inside a <div>, when ReactDOM.hydrate runs, then no text node warning is logged."
    spec:
      - "Keep hydration from warning about whitespace-only text nodes in server HTML that otherwise matches the client."
  invented:
    - "The warning about the text node appears after the update to React 16.2."
    - "The warning appears when the server HTML comes from renderToString."
nlbse24-train-188:
  good:
    summary:
      - "The error for an invalid render result lists possibilities but never says what the component actually returned."
    criterion:
      - "Given a component such as LabelButton that returns an invalid value, when React raises the error, then the message names the type that was returned."
    spec:
      - "Include the actual returned value or its type in the invalid element error message."
  invented:
    - "The error message comes from ReactCompositeComponent.js when an invalid type is returned."
    - "The error message for an invalid element is unhelpful in React 15."
nlbse24-train-191:
  good:
    summary:
      - "The author proposes a test suite that throws in each lifecycle method, to check that invariants fire early and name the component."
    criterion:
      - "Given a component that throws in a lifecycle method, when the test suite runs, then a sensible invariant is raised early and includes the component's name."
    spec:
      - "Create tests that throw from different lifecycle methods. Assert that the resulting errors are clear and, where possible, name the component."
  invented:
    - "The test suite should throw errors in componentDidMount."
    - "The author wants a Jest test suite that throws errors in lifecycle methods."
nlbse24-train-2:
  good:
    summary:
      - "This is a question rather than a defect: the author heard that the global hook will be dropped and asks for an alternative, since Reactime and React Inspector rely on it."
    criterion:
      - "Given a tool that relies on REACT_DEVTOOLS_GLOBAL_HOOK, when a new React version ships, then the hook still works or a replacement is documented."
  invented:
    - "The author has heard that React 19 will not support the hook."
    - "The hook is also used by Apollo in the Chrome store."
nlbse24-train-226:
  good:
    summary:
      - "A library that uses react-intl internally can unintentionally override the host app's IntlProvider context. The author asks for a pattern that keeps libraries isolated."
  invented:
    - "The barLib library overrides the context of react-i18next in the app."
    - "The library overrides the app context when three providers are nested."
nlbse24-train-237:
  good:
    summary:
      - "In DevTools 4.2.0 on Firefox 69, a location filter with the regex `.*` hides no components. The author also wants the location displayed and the filter documented."
  invented:
    - "The location filter does nothing in React DevTools 4.2.1."
    - "The location filter does nothing on Safari."
nlbse24-train-280:
  good:
    summary:
      - "The author wants a Form to scroll to its first invalid field after submission, and asks how to reach the child's DOM node without ref forwarding."
  invented:
    - "The Form can get the DOM reference with findDOMNode."
    - "The author validates the form with Formik and wants to scroll to the invalid element."
nlbse24-train-405:
  good:
    summary:
      - "The form is filed as a documentation request for TensorFlow 2.8, but its fields contain no understandable problem or request."
    question:
      - "What is one real case in the TensorFlow documentation: what would someone look for, and what should they find?"
  invented:
    - "The documentation request is for TensorFlow 2.9."
    - "The documentation request is about Keras in TensorFlow."
nlbse24-train-432:
  good:
    summary:
      - "The static libraries ship only in COFF format, which C++ Builder cannot link; it needs OMF. The only workaround is to load each function dynamically."
    criterion:
      - "Given C++ Builder 11.2 on Windows 11 x64, when a project links the TensorFlow static libs, then linking succeeds without LoadLibrary."
    spec:
      - "Provide the static libraries in OMF format as well as COFF, so that C++ Builder 11.2 can link them."
  invented:
    - "Embarcadero needs the static libs in OMF format."
    - "The static libs such as tensorflow.lib are only in COFF format."
nlbse24-train-468:
  good:
    summary:
      - "Today tf.image.ssim handles only batched 2D input, and the author needs a batched 3D version for inference."
    criterion:
      - "Given two batches of 3D volumes, when SSIM is computed, then a score is returned for each pair."
    spec:
      - "Extend `tf.image.ssim`, or add a counterpart, to accept batched 3D input."
  invented:
    - "The request is to add tf.image.ssim3d for batched input."
    - "The author needs 3D SSIM for inference on MRI input."
nlbse24-train-604:
  good:
    summary:
      - "The description of the always value for editor.codeActionsOnSave is misleading, because saves after a delay do not trigger code actions."
    criterion:
      - "Given the description of `editor.codeActionsOnSave`, when a user reads the `always` option, then it states that format on delay is not a trigger."
      - "Given that description, when it mentions the required setting, then it links to it."
  invented:
    - "The comment should link to the files.autoSave setting."
    - "Code actions are not triggered on save after a delay of 1000 ms."
nlbse24-train-616:
  good:
    summary:
      - "Even with the DWARF extension installed, breakpoints cannot be placed in .c files. The reporter asks whether the extension should contribute that ability."
    criterion:
      - "Given the DWARF extension is installed, when a user sets a breakpoint in a .c file, then the breakpoint is added."
  invented:
    - "The DWARF extension cannot set a breakpoint in .cpp files."
    - "The DWARF extension cannot set a breakpoint in WebAssembly files."
nlbse24-train-618:
  good:
    summary:
      - "The fixed maximum height suits large editors, but in a small one the comment can grow beyond the editor area."
    criterion:
      - "Given a very small editor, when a long comment is shown, then the comment area stays within the editor."
      - "Given a large editor, when a comment grows, then the current constant max height still applies."
  invented:
    - "The comment area should be at most 50% of the editor height."
    - "The constant max height of 450px overgrows a small editor."
nlbse24-train-657:
  good:
    summary:
      - "Dimmed messages in the test terminal now get only half the minimum contrast, a mild accessibility problem. The real terminal formats such messages differently."
    criterion:
      - "Given a VS Code message in the test terminal, when it is displayed, then it meets the minimum contrast requirement."
      - "Given the formatting in terminalStrings.ts, when testingOutputPeek.ts writes a special message, then it uses the same style."
  invented:
    - "The dim messages in the test terminal miss the WCAG contrast requirements."
    - "The dim messages are written in src/vs/workbench/contrib/testing/browser/testingOutput.ts."
nlbse24-train-660:
  good:
    summary:
      - "In a multi-root workspace, the running task count vanishes from the status bar after opening two more terminals, hiding the panel and reloading."
    criterion:
      - "Given 2 build tasks are running, extra terminals are open and the panel is hidden, when the window is reloaded, then the status bar still shows \"2\"."
  invented:
    - "The status bar loses its indicator after 5 terminals are opened and the window is reloaded."
    - "The build task from tasks.json is missing from the status bar after a reload."
nlbse24-train-667:
  good:
    summary:
      - "The moved code label gives the range as 16-21 where the reporter expects 16-20, and the \"moved to\" label has the same off-by-one error."
    criterion:
      - "Given lines 16 to 20 were moved, when the label is shown, then both \"moved from\" and \"moved to\" end on the last moved line."
  invented:
    - "The moved lines are marked as 16-22."
    - "The moved lines range is not correct in Monaco."
nlbse24-train-671:
  good:
    summary:
      - "Choosing an entry in the CodeLens quick pick does nothing on the first Enter or click. It happens in 1.81.1 as well as 1.82 Insiders, so it isn't a new regression."
    criterion:
      - "Given the cursor is on a line with a references CodeLens in a .ts file, when the user picks the entry and presses Enter once, then the command runs."
      - "Given the same quick pick, when the entry is clicked a single time, then the command runs."
  invented:
    - "The CodeLens command needs a second Enter in 1.80.1."
    - "The CodeLens command needs a second click on Linux."
nlbse24-train-674:
  good:
    summary:
      - "With serve-web, the GitHub sign-in URL uses a changing port in the 54xxx range regardless of --port, so SSH users must reconnect and forward a new port each time."
    criterion:
      - "Given serve-web is reached over SSH with port 8000 forwarded, when the user turns on Settings Sync, then sign-in uses the port from --port or from a separate option."
  invented:
    - "The sign-in link uses port 8080 whatever the port option says."
    - "The sign-in port should be set with --auth-port."
nlbse24-train-697:
  good:
    summary:
      - "The title bar keeps its old height after the command center is toggled, until the window is resized. Opening the command center sometimes takes two clicks."
    criterion:
      - "Given an open window, when the Command Center is toggled, then the title bar height updates immediately."
      - "Given the command center was just enabled, when it is clicked once, then it opens."
  invented:
    - "The title bar height is stuck at 30 pixels until the window is resized."
    - "The title bar height is stuck when window.commandCenter is toggled."
nlbse24-train-705:
  good:
    summary:
      - "On Windows 11 with Git Bash, a title set from .bashrc is ignored because terminalInstance.ts resets titles that are not paths to undefined."
    criterion:
      - "Given Git Bash on Windows, when .bashrc sets a title that is not a path, then the terminal shows that title."
    spec:
      - "Trim a terminal title on Windows only when it looks like a path, and keep any other title unchanged."
  invented:
    - "The terminal title is ignored in PowerShell on Windows."
    - "The terminal title set in .zshrc remains unchanged."
nlbse24-train-713:
  good:
    summary:
      - "The expand and contract icons sit on opposite sides of the gutter, so collapsing again means moving the mouse."
    criterion:
      - "Given hidden lines in the diff view, when the user expands them, then the contract icon appears under the pointer."
    spec:
      - "Put the expand and contract icons for hidden lines at the same position in the diff view's gutter."
  invented:
    - "The icons to expand and contract the hidden lines are forty pixels apart."
    - "The icons should be in the same spot, as in the IntelliJ diff view."
nlbse24-train-725:
  good:
    summary:
      - "The author found the .NET Install Tool installed unexpectedly, and only learned that the C# extension needs it when trying to uninstall it."
    criterion:
      - "Given an extension that others depend on, when its info page is opened, then a tab lists the installed extensions that depend on it."
    spec:
      - "Add a tab to the extension info page that lists dependents, as the reverse of the existing Dependencies tab."
  invented:
    - "The python extension depends on the install tool."
    - "The install tool was added because four extensions depend on it."
nlbse24-train-73:
  good:
    summary:
      - "The extension's icon lights up and reports a production build of React on every site, including ones that don't use React."
    criterion:
      - "Given a site that is not built with React, when it is opened, then the React icon stays off and the popover does not claim a production build."
  invented:
    - "The React icon is on for every site, such as Wikipedia."
    - "The React icon is on for every site because of detector.js."
nlbse24-train-75:
  good:
    summary:
      - "Opening DevTools on the /playground page of the linked react-konva repo raises the Fiber ID error every time."
    criterion:
      - "Given the reproduction repo is running, when DevTools is opened on `/playground`, then no error about a missing Fiber ID appears."
  invented:
    - "The error appears when the dev tools are opened on /dashboard."
    - "The error appears in the browser when the repo runs on port 3000."
nlbse24-train-789:
  good:
    summary:
      - "The button for collapsing unchanged regions is indistinguishable from a disabled action; a toggle state or a new icon is suggested."
    criterion:
      - "Given the \"Collapse unchanged regions\" action is available, when it is shown beside a disabled action, then the two look clearly different."
    spec:
      - "Give the action a toggle state or a new icon, so that it no longer appears disabled."
  invented:
    - "The action looks disabled because its icon has an opacity of 0.4."
    - "The action should use a new codicon or a toggle state."
nlbse24-train-909:
  good:
    summary:
      - "Message signing covers only single-sig keys and is being misused to verify wallets on withdrawal, which pushes users to P2PKH. The author proposes removing it."
    criterion:
      - "Given a build with the change, when a user looks for message signing, then the feature is no longer offered."
    spec:
      - "Remove the message signing logic entirely. Reconsider it only with a design that covers a broader set of scripts."
  invented:
    - "The message signing feature should be replaced by BIP322."
    - "Coinbase abuses message signing to verify wallets."
nlbse24-train-91:
  good:
    summary:
      - "Since the 4.20.0 update, the DevTools panels are always blank on localhost. The report has only screenshots and no steps."
    criterion:
      - "Given DevTools 4.20.0 and an app served on localhost, when the tools are opened, then they show content instead of a blank panel."
  invented:
    - "The tools are blank on localhost:3000 after the last update."
    - "The tools are blank on localhost after the update from 4.19.0."
nlbse24-train-966:
  good:
    summary:
      - "A BIP44/49/84 account has separate receiving and change chains, which one descriptor cannot express today. A range such as [0-1] would cover both."
    criterion:
      - "Given a descriptor ending in `[0-1]/*`, when it is parsed, then it yields both receiving and change addresses."
    spec:
      - "Extend the output descriptor syntax with ranges in derivation paths, so that a single descriptor describes both chains of an account."
  invented:
    - "Ranges in output descriptors would capture BIP86 accounts."
    - "Trezor accounts need ranges in output descriptors."
nlbse24-train-980:
  good:
    summary:
      - "After a unit mix-up in fee calculation, the author wants bitcoin-qt to show the resulting fee and ask for confirmation before sending."
    criterion:
      - "Given a manually edited fee, when the user asks to send, then the GUI displays the calculated fee and waits for confirmation."
      - "Given the confirmation is shown, when the user declines, then they return to editing the fee and nothing is sent."
    spec:
      - "Add a confirmation step to bitcoin-qt that shows the calculated fee for manual fees. Send on approval; otherwise go back to editing."
  invented:
    - "The GUI should show the calculated fee in BTC and ask for confirmation."
    - "The fee calculation messes up units by a factor of a thousand."
nlbse24-train-999:
  good:
    summary:
      - "Because walletcreatefundedpsbt picks a random change address from a pool of 1,000, ColdCard, which scans only the first 200, shows a strong warning."
    criterion:
      - "Given the new option is on, when `walletcreatefundedpsbt` creates a PSBT, then it takes the next change address in derivation order."
    spec:
      - "Add an option, possibly the default, to select change addresses in derivation order rather than randomly."
  invented:
    - "ColdCard scans and accepts the first 250 change addresses."
    - "Ledger displays a strong warning for a random change address."
